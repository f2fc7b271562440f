package dev.keel.editor;

import java.util.List;
import java.util.stream.Collectors;

final class Lists {
    private Lists() {}

    static String joined(List<?> things) {
        return things.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}

package dev.keel.scene;

import dev.keel.reflect.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Fixes for misspelt names. Each looks at every candidate, so only the first few names get one. */
final class Suggestions {
    static final int MOST = 50;

    private final Map<String, String> made = new HashMap<>();

    String suggest(String name, Supplier<Collection<String>> candidates) {
        return made.size() < MOST
                ? made.computeIfAbsent(name, unused -> Names.suggest(name, candidates.get()))
                : made.getOrDefault(name, "");
    }
}

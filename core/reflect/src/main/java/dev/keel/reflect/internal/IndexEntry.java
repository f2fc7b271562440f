package dev.keel.reflect.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * One line of an index: names separated by spaces.
 *
 * @param owner the package that asked for the type to be reflected; for a foreign type, not its own
 */
public record IndexEntry(
        String owner, String module, String binaryName, String qualifiedName, String name, List<String> formerNames) {
    public static List<IndexEntry> parse(String owner, String index) {
        return index.lines()
                .map(line -> List.of(line.split(" ", -1)))
                .filter(words -> words.size() >= 4)
                .map(words -> new IndexEntry(
                        owner, words.get(0), words.get(1), words.get(2), words.get(3), words.subList(4, words.size())))
                .toList();
    }

    public String toLine() {
        return Stream.concat(Stream.of(module, binaryName, qualifiedName, name), formerNames.stream())
                .collect(joining(" ", "", "\n"));
    }

    public boolean isBuiltIn() {
        return owner.startsWith("dev.keel.");
    }
}

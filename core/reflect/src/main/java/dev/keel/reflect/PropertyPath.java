package dev.keel.reflect;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * The one syntax for reaching things by name, such as {@code Player/Arm/Transform.position.x}: objects down the tree,
 * then a part of the last, then members.
 *
 * @param objects empty for a path that starts at the part
 */
public record PropertyPath(List<ObjectName> objects, String part, List<Step> members) {
    public PropertyPath {
        objects = List.copyOf(objects);
        members = List.copyOf(members);
    }

    /** Reads a whole path. Like its siblings, it throws {@link PathException} for text that is not one. */
    public static PropertyPath parse(String text) {
        return new PathParser(text).path();
    }

    /** Reads a path that ends at an object: {@code Player/Arm}. */
    public static List<ObjectName> parseObjects(String text) {
        return new PathParser(text).objects();
    }

    /** Reads a path that starts inside a value: {@code shapes[0].radius}. Empty text is the value itself. */
    public static List<Step> parseMembers(String text) {
        return new PathParser(text).members();
    }

    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    @Override
    public String toString() {
        return objects.stream().map(object -> object + "/").collect(joining())
                + (part.matches("[^./\\[\\]\"]+") ? part : quote(part))
                + members.stream().map(Step::toString).collect(joining());
    }
}

package dev.keel.reflect;

/**
 * One step down the tree of objects.
 *
 * @param index which of the siblings with this name, from 0
 */
public record ObjectName(String name, int index) {
    /** As a path writes it: {@code Wall}, {@code Wall[2]} or {@code "Up/Down"}. */
    @Override
    public String toString() {
        boolean plain =
                !name.isEmpty() && !name.startsWith("@") && name.chars().noneMatch(c -> "/[]\"=".indexOf(c) >= 0);
        return (plain ? name : PropertyPath.quote(name)) + (index == 0 ? "" : "[" + index + "]");
    }
}

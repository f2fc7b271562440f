package dev.keel.data.internal.binary;

import java.util.List;

/**
 * The saved properties of a type, or the columns of a table.
 *
 * @param qualifiedName empty unless it is a type's
 * @param migrations the names of those that its values have no need of
 */
public record Shape(String name, String qualifiedName, List<String> migrations, List<Field> fields) {
    public record Field(String name, Form form) {
        public Field(String name, Tag tag) {
            this(name, Form.of(tag));
        }
    }

    /** A shape that no class stands behind. */
    public static Shape of(String name, Field... fields) {
        return new Shape(name, "", List.of(), List.of(fields));
    }

    /** Negative if there is no such field. */
    int indexOf(String field) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name().equals(field)) {
                return i;
            }
        }
        return -1;
    }
}

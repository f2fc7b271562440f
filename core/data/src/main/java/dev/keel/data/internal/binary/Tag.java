package dev.keel.data.internal.binary;

import java.util.List;

/** How a value is written. A tag's position is its code in files, so add new ones at the end. */
public enum Tag {
    BOOLEAN(boolean.class, 1),
    BYTE(byte.class, 1),
    SHORT(short.class, 2),
    INT(int.class, 4),
    LONG(long.class, 8),
    FLOAT(float.class, 4),
    DOUBLE(double.class, 8),
    CHAR(char.class, 2),
    TEXT,
    ENUM,
    STRUCT,
    REFERENCE,
    /** A primitive that may be null. */
    BOXED,
    OPTIONAL,
    LIST,
    MAP;

    static final List<Tag> ALL = List.of(values());

    final Class<?> javaClass;

    /** The bytes of a primitive; 0 for any other. */
    final int width;

    Tag() {
        this(Object.class, 0);
    }

    Tag(Class<?> javaClass, int width) {
        this.javaClass = javaClass;
        this.width = width;
    }

    /** The bytes of a primitive of this class. */
    public static int widthOf(Class<?> primitive) {
        return ALL.stream()
                .filter(tag -> tag.javaClass == primitive)
                .findFirst()
                .orElseThrow()
                .width;
    }

    public boolean isPrimitive() {
        return width > 0;
    }

    int contentCount() {
        return this == MAP ? 2 : this == BOXED || this == OPTIONAL || this == LIST ? 1 : 0;
    }
}

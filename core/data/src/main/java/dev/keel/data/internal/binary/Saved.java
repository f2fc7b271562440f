package dev.keel.data.internal.binary;

import dev.keel.reflect.PathException;
import org.jspecify.annotations.Nullable;

/** A struct as a file holds it: a shape, and a tree for each field. It needs no class, and is never changed. */
public final class Saved {
    private final Shape shape;
    private final @Nullable Object[] values;

    public Saved(Shape shape, @Nullable Object... values) {
        this.shape = shape;
        this.values = values;
    }

    public Shape shape() {
        return shape;
    }

    /** Whether it has the name of a shape that no class stands behind. Its fields may be those of another release. */
    public boolean is(Shape kind) {
        return shape.qualifiedName().isEmpty() && shape.name().equals(kind.name());
    }

    public @Nullable Object get(int field) {
        return values[field];
    }

    /** A field that must be there and hold such a value. */
    public <T> T get(String field, Class<T> expected) {
        int index = shape.indexOf(field);
        if (index < 0 || !expected.isInstance(values[index])) {
            throw new PathException("a saved " + shape.name() + " lacks its '" + field + "'");
        }
        return expected.cast(values[index]);
    }
}

package dev.keel.ecs.internal.storage;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field that holds a struct whose own fields have the columns. */
public record Nested(Field field, Struct struct) implements Slot {
    @Override
    public Object load(Object[] columns, int row) {
        return struct.load(columns, row);
    }

    @Override
    public @Nullable Object copyOf(@Nullable Object value) {
        return value != null && value.getClass() == struct.type() ? struct.copy(value) : Leaf.copy(value);
    }

    @Override
    public void storeFrom(Object owner, Object[] columns, int row) throws IllegalAccessException {
        struct.store(field.get(owner), columns, row);
    }
}

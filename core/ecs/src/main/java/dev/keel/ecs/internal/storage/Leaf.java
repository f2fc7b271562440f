package dev.keel.ecs.internal.storage;

import dev.keel.reflect.Values;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A field with a column of its own: a primitive array, or an {@code Object[]}.
 *
 * @param mutable whether its value can be edited in place, as a list can. Such a value is copied on the way in and out,
 *     and the stored one is only ever replaced.
 */
public record Leaf(Field field, int column, boolean mutable) implements Slot {
    public Class<?> elementType() {
        return field.getType().isPrimitive() ? field.getType() : Object.class;
    }

    public static @Nullable Object copy(@Nullable Object value) {
        return value == null ? null : Values.copy(value);
    }

    @Override
    public @Nullable Object copyOf(@Nullable Object value) {
        return mutable ? copy(value) : value;
    }

    @Override
    public @Nullable Object load(Object[] columns, int row) {
        if (columns[column] instanceof Object[] values) {
            return copyOf(values[row]);
        }
        return Array.get(columns[column], row);
    }

    @Override
    public void loadInto(Object owner, Object[] columns, int row) throws IllegalAccessException {
        Object array = columns[column];
        if (array instanceof float[] values) {
            field.setFloat(owner, values[row]);
        } else if (array instanceof int[] values) {
            field.setInt(owner, values[row]);
        } else if (array instanceof double[] values) {
            field.setDouble(owner, values[row]);
        } else if (array instanceof long[] values) {
            field.setLong(owner, values[row]);
        } else if (array instanceof boolean[] values) {
            field.setBoolean(owner, values[row]);
        } else {
            field.set(owner, load(columns, row));
        }
    }

    @Override
    public void storeFrom(Object owner, Object[] columns, int row) throws IllegalAccessException {
        Object array = columns[column];
        if (array instanceof float[] values) {
            values[row] = field.getFloat(owner);
        } else if (array instanceof int[] values) {
            values[row] = field.getInt(owner);
        } else if (array instanceof double[] values) {
            values[row] = field.getDouble(owner);
        } else if (array instanceof long[] values) {
            values[row] = field.getLong(owner);
        } else if (array instanceof boolean[] values) {
            values[row] = field.getBoolean(owner);
        } else if (array instanceof @Nullable Object[] values) {
            values[row] = field.get(owner);
        } else {
            Array.set(array, row, field.get(owner));
        }
    }
}

package dev.keel.ecs.internal.storage;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One field of a component or of a struct inside it: either a column, or a struct that is flattened in turn. */
public sealed interface Slot permits Leaf, Nested {
    Field field();

    /** The field's value in a row, as a copy. */
    @Nullable
    Object load(Object[] columns, int row);

    /** Sets this field of {@code owner} from a row. */
    default void loadInto(Object owner, Object[] columns, int row) throws IllegalAccessException {
        field().set(owner, load(columns, row));
    }

    /** A deep copy of a value of this field. */
    @Nullable
    Object copyOf(@Nullable Object value);

    /** Puts this field of {@code owner} into a row, without copying what it refers to. */
    void storeFrom(Object owner, Object[] columns, int row) throws IllegalAccessException;
}

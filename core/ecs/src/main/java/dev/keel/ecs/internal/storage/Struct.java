package dev.keel.ecs.internal.storage;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class whose instances are taken apart into columns and put together again: a component, or a value inside one. */
public final class Struct {
    private final Class<?> type;
    private final Slot[] slots;
    private final @Nullable Constructor<?> recordConstructor;

    Struct(Class<?> type, List<Slot> slots, @Nullable Constructor<?> recordConstructor) {
        this.type = type;
        this.slots = slots.toArray(Slot[]::new);
        this.recordConstructor = recordConstructor;
    }

    public Class<?> type() {
        return type;
    }

    /** Base classes' fields first; a record's in the order of its constructor. */
    public List<Slot> slots() {
        return List.of(slots);
    }

    public @Nullable Constructor<?> recordConstructor() {
        return recordConstructor;
    }

    /** A blank instance with a blank instance in each nested field, except where that is a record. */
    public Object skeleton() {
        Object value = Instances.blank(type);
        try {
            for (Slot slot : slots) {
                if (slot instanceof Nested nested && nested.struct().recordConstructor == null) {
                    nested.field().set(value, nested.struct().skeleton());
                }
            }
        } catch (IllegalAccessException e) {
            throw failure(e);
        }
        return value;
    }

    /** Whether anything reachable from an instance can be changed. */
    boolean isMutable() {
        for (Slot slot : slots) {
            if (recordConstructor == null
                    || (slot instanceof Leaf leaf && leaf.mutable())
                    || (slot instanceof Nested nested && nested.struct().isMutable())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the columns can hold all of a value: no struct in it is null or of a subclass. */
    boolean fits(@Nullable Object value) {
        if (!Instances.isExactly(value, type)) {
            return false;
        }
        try {
            for (Slot slot : slots) {
                if (slot instanceof Nested nested
                        && !nested.struct().fits(nested.field().get(value))) {
                    return false;
                }
            }
            return true;
        } catch (IllegalAccessException e) {
            throw failure(e);
        }
    }

    Object load(Object[] columns, int row) {
        try {
            if (recordConstructor != null) {
                @Nullable Object[] arguments = new Object[slots.length];
                for (int i = 0; i < slots.length; i++) {
                    arguments[i] = slots[i].load(columns, row);
                }
                return recordConstructor.newInstance(arguments);
            }
            Object value = Instances.blank(type);
            for (Slot slot : slots) {
                slot.loadInto(value, columns, row);
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    /** Unlike the general deep copy, this runs no constructor of a class. */
    Object copy(Object value) {
        try {
            @Nullable Object[] fields = new Object[slots.length];
            for (int i = 0; i < slots.length; i++) {
                fields[i] = slots[i].copyOf(slots[i].field().get(value));
            }
            if (recordConstructor != null) {
                return recordConstructor.newInstance(fields);
            }
            Object copy = Instances.blank(type);
            for (int i = 0; i < slots.length; i++) {
                slots[i].field().set(copy, fields[i]);
            }
            return copy;
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    void store(Object value, Object[] columns, int row) {
        try {
            for (Slot slot : slots) {
                slot.storeFrom(value, columns, row);
            }
        } catch (IllegalAccessException e) {
            throw failure(e);
        }
    }

    private RuntimeException failure(ReflectiveOperationException e) {
        if (e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException fromConstructor) {
            return fromConstructor;
        }
        return new IllegalStateException("Cannot copy a " + type.getName() + ": " + e, e);
    }
}

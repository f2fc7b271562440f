package dev.keel.reflect;

import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A named value of a {@link Type}. Reads and writes here are as raw as a field's; {@link #accept} has the checks. */
public final class Property {
    private final Class<?> owner;
    private final Descriptor descriptor;
    private final int slot;
    private final String name;
    private final ValueType declaredType;
    private final Metadata metadata;
    private volatile @Nullable ValueType valueType;

    Property(Class<?> owner, Descriptor descriptor, int slot, String name, ValueType declaredType, Metadata metadata) {
        this.owner = owner;
        this.descriptor = descriptor;
        this.slot = slot;
        this.name = name;
        this.declaredType = declaredType;
        this.metadata = metadata;
    }

    public String name() {
        return name;
    }

    /** What it holds. Null is allowed where the declaration says {@code @Nullable}, or where it is the default. */
    public ValueType valueType() {
        if (declaredType.javaClass().isPrimitive()) {
            return declaredType;
        }
        ValueType known = valueType;
        if (known == null) {
            // Not in the constructor: making a default value runs user code, which may ask for this very type.
            Type<?> type = Type.of(owner);
            known = type.isAbstract() || get(type.create()) == null ? declaredType.orNull() : declaredType;
            valueType = known;
        }
        return known;
    }

    public Metadata metadata() {
        return metadata;
    }

    /**
     * Converts a value from outside the program and holds it to the property's {@link Range}.
     *
     * @throws PathException if it does not fit
     */
    public @Nullable Object accept(@Nullable Object value) {
        return metadata.accept(value, valueType());
    }

    public @Nullable Object get(Object target) {
        try {
            return descriptor.get(target, slot);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    /** Sets the value and returns the target, or for a record a new one that differs in this value. */
    public Object with(Object target, @Nullable Object value) {
        if (isOfRecord()) {
            return Type.of(owner).with(target, Collections.singletonMap(this, value));
        }
        try {
            descriptor.set(target, slot, value);
            return target;
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    /** Whether the methods that do not box apply: a primitive number in a class that is not a record. */
    boolean isPlainNumber() {
        return declaredType.javaClass().isPrimitive() && declaredType.kind().isNumber() && !isOfRecord();
    }

    boolean isOfRecord() {
        return owner.isRecord();
    }

    double getDouble(Object target) {
        try {
            return descriptor.getDouble(target, slot);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    void setDouble(Object target, double value) {
        try {
            descriptor.setDouble(target, slot, value);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    long getLong(Object target) {
        try {
            return descriptor.getLong(target, slot);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    void setLong(Object target, long value) {
        try {
            descriptor.setLong(target, slot, value);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    @Override
    public String toString() {
        return declaredType + " " + name;
    }
}

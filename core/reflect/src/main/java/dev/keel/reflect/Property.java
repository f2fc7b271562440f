package dev.keel.reflect;

import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A named value of a {@link Type}. Reads and writes here are as raw as a field's; {@link #accept} has the checks. */
public final class Property {
    enum Access {
        FIELD,
        PAIR,
        GETTER
    }

    final Descriptor descriptor;
    final int slot;

    private final Type<?> owner;
    private final String name;
    private final ValueType declaredType;
    private final Metadata metadata;
    private final Access access;
    private volatile @Nullable ValueType valueType;

    Property(
            Type<?> owner,
            Descriptor descriptor,
            int slot,
            String name,
            ValueType declaredType,
            Metadata metadata,
            Access access) {
        this.owner = owner;
        this.descriptor = descriptor;
        this.slot = slot;
        this.name = name;
        this.declaredType = declaredType;
        this.metadata = metadata;
        this.access = access;
    }

    /** The name that files and scripts use. */
    public String name() {
        return name;
    }

    /** The type that declares it. */
    public Type<?> owner() {
        return owner;
    }

    /** What it holds. Null is allowed where the declaration says {@code @Nullable}, or where it is the default. */
    public ValueType valueType() {
        if (declaredType.javaClass().isPrimitive()) {
            return declaredType;
        }
        ValueType known = valueType;
        if (known == null) {
            // Not in the constructor: making a default value runs user code, which may ask for this very type.
            known = isNullByDefault() ? declaredType.orNull() : declaredType;
            valueType = known;
        }
        return known;
    }

    private boolean isNullByDefault() {
        if (owner.javaClass().isRecord()) {
            return Zeros.isNull(declaredType);
        }
        return owner.isAbstract() || access == Access.GETTER || get(owner.defaultValue()) == null;
    }

    /** As written, without running the user code that {@link #valueType} may. */
    ValueType declaredType() {
        return declaredType;
    }

    /** What its annotations and Javadoc say. */
    public Metadata metadata() {
        return metadata;
    }

    /** Whether it is a field, and not a getter with or without a setter. */
    public boolean isField() {
        return access == Access.FIELD;
    }

    /** Whether it is a getter alone, which follows from the other properties and cannot be set. */
    public boolean isComputed() {
        return access == Access.GETTER;
    }

    /**
     * Converts a value from outside the program and holds it to the property's {@link Range}.
     *
     * @throws PathException if it does not fit
     */
    public @Nullable Object accept(@Nullable Object value) {
        return metadata.accept(value, valueType());
    }

    /** The value itself, not a copy. */
    public @Nullable Object get(Object target) {
        try {
            return descriptor.get(target, slot);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    /** Sets the value and returns the target, or for a record a new one that differs in this value. */
    public Object with(Object target, @Nullable Object value) {
        if (isComputed()) {
            throw new PathException("'" + name + "' has no setter");
        } else if (owner.javaClass().isRecord()) {
            return owner.with(target, Collections.singletonMap(this, value));
        }
        try {
            descriptor.set(target, slot, value);
            return target;
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    /** Whether its descriptor's methods that do not box apply: a primitive number, in a class that is not a record. */
    boolean isPlainNumber() {
        return declaredType.javaClass().isPrimitive()
                && declaredType.kind().isNumber()
                && !owner.javaClass().isRecord();
    }

    @Override
    public String toString() {
        return declaredType + " " + name;
    }
}

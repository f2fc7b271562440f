package dev.keel.reflect;

import org.jspecify.annotations.Nullable;

/** A value of a type that was made by {@link Type#define}. Reach into it as into any other, by property or by path. */
public abstract class DynamicValue {
    /** For the classes that {@link Type#define} makes. */
    protected DynamicValue() {}

    /** The type that it was created from. */
    @SuppressWarnings("unchecked") // Its class extends this one.
    public final Type<DynamicValue> type() {
        return (Type<DynamicValue>) Type.of(getClass());
    }

    /** The value of a property. */
    public final @Nullable Object get(String property) {
        return type().property(property).get(this);
    }

    /** Sets a property, converting the value to its type. */
    public final void set(String property, @Nullable Object value) {
        Property named = type().property(property);
        named.with(this, named.accept(value));
    }

    @Override
    public final String toString() {
        return Values.toString(this);
    }
}

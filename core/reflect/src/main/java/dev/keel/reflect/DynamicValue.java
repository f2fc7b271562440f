package dev.keel.reflect;

import org.jspecify.annotations.Nullable;

/** A value of a type that was made by {@link Type#define}. Reach into it as into any other, by property or by path. */
public final class DynamicValue {
    private final Type<DynamicValue> type;
    final @Nullable Object[] values;

    DynamicValue(Type<DynamicValue> type, @Nullable Object[] values) {
        this.type = type;
        this.values = values;
    }

    public Type<DynamicValue> type() {
        return type;
    }

    /** The value of a property. */
    public @Nullable Object get(String property) {
        return type.property(property).get(this);
    }

    /** Sets a property, converting the value to its type. */
    public void set(String property, @Nullable Object value) {
        type.property(property).with(this, type.property(property).accept(value));
    }

    @Override
    public String toString() {
        return Values.toString(this);
    }
}

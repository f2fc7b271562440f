package dev.keel.reflect;

import org.jspecify.annotations.Nullable;

/** A parameter through which a method gives a further result. A caller by name leaves it out. */
public sealed class Out<T> permits InOut {
    private @Nullable T value;

    public Out() {}

    /** Null until it is set. */
    public @Nullable T get() {
        return value;
    }

    /** Gives the result. */
    public void set(T value) {
        this.value = value;
    }
}

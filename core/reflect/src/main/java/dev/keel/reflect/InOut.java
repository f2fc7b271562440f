package dev.keel.reflect;

import static java.util.Objects.requireNonNull;

/** A parameter that a method reads and may change. A caller by name passes the value, and gets the new one back. */
public final class InOut<T> extends Out<T> {
    /** With the value that the method is to read. */
    public InOut(T value) {
        set(value);
    }

    @Override
    public T get() {
        return requireNonNull(super.get());
    }
}

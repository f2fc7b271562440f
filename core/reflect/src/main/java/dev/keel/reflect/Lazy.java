package dev.keel.reflect;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value made on first use. Threads may race to make it, with no lock held around user code, but all get the same. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private final AtomicReference<@Nullable T> value = new AtomicReference<>();

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    T get() {
        if (value.get() == null) {
            value.compareAndSet(null, maker.get());
        }
        return requireNonNull(value.get());
    }
}

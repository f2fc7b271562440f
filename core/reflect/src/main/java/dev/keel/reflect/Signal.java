package dev.keel.reflect;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * An event with any number of listeners. As a field it is a property, a {@link Reference} that copies of its owner
 * share. Use {@code Signal<Void>} for one that carries nothing.
 *
 * <pre>{@code
 * Signal<Integer> scored = new Signal<>();
 * List<Integer> heard = new ArrayList<>();
 * scored.connect(heard::add);
 * scored.emit(5);
 * assert heard.equals(List.of(5));
 * }</pre>
 */
@Reference
public final class Signal<T> {
    private final List<Listener<? super T>> listeners = new CopyOnWriteArrayList<>();

    public Signal() {}

    /** Hears a signal. */
    @FunctionalInterface
    public interface Listener<T> {
        /** The value is null for a signal that carries nothing. */
        void hear(T value);

        /** A listener whose target has gone says so here, and is disconnected. */
        default boolean isGone() {
            return false;
        }
    }

    /** Adds a listener after the others, unless an equal one is there, and returns it for {@link #disconnect}. */
    public Listener<? super T> connect(Listener<? super T> listener) {
        if (!listeners.contains(listener)) {
            listeners.add(listener);
        }
        return listener;
    }

    /** Says whether it was connected. */
    public boolean disconnect(Listener<?> listener) {
        return listeners.remove(listener);
    }

    /** In the order that they hear. */
    public List<Listener<? super T>> listeners() {
        return List.copyOf(listeners);
    }

    /**
     * Calls the listeners now. One that is connected meanwhile waits for the next time, and one that is disconnected
     * meanwhile is not called. If one throws, the rest still hear, and then the first exception is thrown.
     */
    public void emit(T value) {
        RuntimeException failure = null;
        for (Listener<? super T> listener : listeners) {
            try {
                if (listener.isGone()) {
                    disconnect(listener);
                } else if (listeners.contains(listener)) {
                    listener.hear(value);
                }
            } catch (RuntimeException e) {
                if (failure == null) {
                    failure = e;
                } else if (failure != e) {
                    failure.addSuppressed(e);
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Emits a signal that carries nothing. */
    @SuppressWarnings("NullAway") // Null is the only value of Void.
    public void emit() {
        emit(null);
    }

    @Override
    public String toString() {
        return "Signal(" + listeners.size() + " connected)";
    }
}

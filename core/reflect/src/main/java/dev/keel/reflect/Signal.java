package dev.keel.reflect;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An event with any number of listeners. As a field it is a property, a {@link Reference} that copies of its owner
 * share. Use {@code Signal<Void>} for one that carries nothing. Like a world, it is for one thread at a time.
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
    private final Set<Listener<? super T>> connected = new LinkedHashSet<>();

    /** What an emit goes through, kept until the next change so that emitting allocates nothing. */
    private @Nullable List<Listener<? super T>> snapshot;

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
        connected.add(listener);
        snapshot = null;
        return listener;
    }

    /** Says whether it was connected. */
    public boolean disconnect(Listener<?> listener) {
        snapshot = null;
        return connected.remove(listener);
    }

    /** In the order that they hear. */
    public List<Listener<? super T>> listeners() {
        if (snapshot == null) {
            snapshot = List.copyOf(connected);
        }
        return snapshot;
    }

    /**
     * Calls the listeners now. One that is connected meanwhile waits for the next time, and one that is disconnected
     * meanwhile is not called. If one throws, the rest still hear, and then the first exception is thrown.
     */
    public void emit(T value) {
        RuntimeException failure = null;
        List<Listener<? super T>> listeners = listeners();
        for (int i = 0; i < listeners.size(); i++) {
            Listener<? super T> listener = listeners.get(i);
            try {
                if (listener.isGone()) {
                    disconnect(listener);
                } else if (connected.contains(listener)) {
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
        return "Signal(" + connected.size() + " connected)";
    }
}

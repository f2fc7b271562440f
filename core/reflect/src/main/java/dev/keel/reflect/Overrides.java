package dev.keel.reflect;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The handlers of one object's {@link Event}s. For generated code; programs use {@link Method#override}. */
public final class Overrides {
    private final Map<String, EventHandler> handlers = new HashMap<>();
    private @Nullable String bypassed;

    public Overrides() {}

    /** The generated subclass of a class with events. It counts as that class everywhere. */
    public interface Holder {
        Overrides keelOverrides();
    }

    /** The handler to call in place of the Java body, if there is one. */
    public @Nullable EventHandler take(String event) {
        if (event.equals(bypassed)) {
            // For this call alone: if the Java body calls the event again, that reaches the handler.
            bypassed = null;
            return null;
        }
        return handlers.get(event);
    }

    void put(String event, @Nullable EventHandler handler) {
        handlers.compute(event, (unused, old) -> handler);
    }

    void bypassOnce(@Nullable String event) {
        bypassed = event;
    }
}

package dev.keel.reflect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a script puts in the place of an {@link Event}'s Java body. */
@FunctionalInterface
public interface EventHandler {
    /** The result is converted to the event's result type, and ignored if that is {@code void}. */
    @Nullable
    Object handle(List<@Nullable Object> arguments);
}

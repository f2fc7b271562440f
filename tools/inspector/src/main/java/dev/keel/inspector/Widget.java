package dev.keel.inspector;

import dev.keel.reflect.Metadata;
import java.util.Optional;

/**
 * Draws the values of one class in place of the inspector's own widgets. Give it to {@link Inspector#register}, or mark
 * its class {@code @Reflect} and every inspector finds it.
 */
public interface Widget<T> {
    /** It serves this class and its subclasses. */
    Class<T> type();

    /**
     * Draws a value with ImGui. The next item already has the width that there is room for.
     *
     * @param value a copy, which may be changed and returned; a behaviour is the live one, which may not
     * @return the new value, in each frame in which the user changes it
     */
    Optional<T> draw(T value, Metadata metadata);
}

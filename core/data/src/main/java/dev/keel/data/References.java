package dev.keel.data;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.reflect.ValueType;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The text form of {@link dev.keel.reflect.Reference} values, which only the module that owns them can know. */
public interface References {
    /** For data that holds no references. */
    References NONE = new References() {
        @Override
        public Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
            throw new PathException("a " + kind.getSimpleName() + " cannot be named here");
        }

        @Override
        public Optional<String> nameOf(Object reference) {
            return Optional.empty();
        }
    };

    /**
     * What the text refers to, or null for nothing.
     *
     * @param problems takes warnings, and gives them their place
     * @throws PathException if the text cannot be such a reference
     */
    @Nullable
    Object resolve(Class<?> kind, String text, Consumer<Problem> problems);

    /**
     * The listener that the text connects to a signal of this type, or null for none.
     *
     * @throws PathException if the text cannot be such a listener
     */
    default Signal.@Nullable Listener<Object> listener(ValueType signal, String text, Consumer<Problem> problems) {
        throw new PathException("a signal cannot be connected here");
    }

    /** The text that resolves to the reference or listener; empty if there is none. */
    Optional<String> nameOf(Object reference);
}

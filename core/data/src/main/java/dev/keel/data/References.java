package dev.keel.data;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The text form of {@link Reference} values, which only the module that owns them can know. */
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

    /** The text that resolves to the reference; empty if there is none. */
    Optional<String> nameOf(Object reference);
}

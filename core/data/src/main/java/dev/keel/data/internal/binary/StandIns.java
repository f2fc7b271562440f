package dev.keel.data.internal.binary;

import dev.keel.reflect.ValueType;
import org.jspecify.annotations.Nullable;

/** The structs that are saved in place of references, which only the module that owns those can know. */
public final class StandIns {
    /** Takes the place of a value that could not be written. */
    static final Shape UNSAVED = Shape.of("Unsaved", new Shape.Field("class", Tag.TEXT));

    private StandIns() {}

    @FunctionalInterface
    public interface Maker {
        /** Throws {@link dev.keel.reflect.PathException} for a reference that cannot be saved. */
        Saved standInFor(Object reference);
    }

    @FunctionalInterface
    public interface Resolver {
        /** Throws {@link dev.keel.reflect.PathException} if the tree stands for no such reference. */
        @Nullable
        Object resolve(Object tree, ValueType type);
    }
}

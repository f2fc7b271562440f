package dev.keel.scene;

import dev.keel.reflect.ObjectName;
import org.jspecify.annotations.Nullable;

/** An object that is not yet in a world, as an {@link Address} sees it. */
interface Branch<B extends Branch<B>> {
    /** The child at a position, counting removed ones, so that positions hold in every variant and instance. */
    @Nullable
    B child(int position);

    /** Where the child with this name is, or -1. */
    int positionOf(ObjectName name);

    /** A fix for a name that no child has. */
    String suggestChild(String name);

    /** The ids of the prefab that it is an instance of. */
    @Nullable
    IdScope prefabIds();

    /** Tells which declaration made it; overrides do not change that. */
    int serial();
}

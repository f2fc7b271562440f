package dev.keel.ecs;

import dev.keel.reflect.Reference;
import org.jspecify.annotations.Nullable;

/**
 * A handle to a thing in a world; compare with {@code equals}. Once the thing is destroyed the handle stays dead, even
 * when its index is given to another.
 *
 * @param index unique among the living entities of its world
 * @param generation how many entities had this index before
 * @param worldId tells the worlds of one JVM apart
 */
@Reference
public record Entity(int index, int generation, int worldId) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entity that
                && index == that.index
                && generation == that.generation
                && worldId == that.worldId;
    }

    /** Leaves out the world, so that a hash map of entities has the same order in every run. */
    @Override
    public int hashCode() {
        return index + 0x9E3779B9 * generation;
    }

    @Override
    public String toString() {
        return "Entity #" + index + (generation == 0 ? "" : "v" + generation);
    }
}

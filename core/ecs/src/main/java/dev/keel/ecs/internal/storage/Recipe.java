package dev.keel.ecs.internal.storage;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A list of classes that entities are spawned with, worked out once. Recipes form a tree: each adds one class. */
public final class Recipe {
    final PartType[] parts;

    /** Null until the first spawn. */
    @Nullable
    Archetype archetype;

    /** Where in the archetype each part is. */
    int[] positions = {};

    private final @Nullable Class<?> lastClass;
    private final boolean bare;
    private final boolean flat;
    private final IdentityHashMap<Class<?>, Recipe> longer = new IdentityHashMap<>(2);
    private @Nullable Recipe latest;

    Recipe(PartType[] parts, @Nullable Class<?> lastClass) {
        this.parts = parts;
        this.lastClass = lastClass;
        flat = Arrays.stream(parts)
                .allMatch(part -> !part.isComponent() || part.layout().isFlat());
        bare = Arrays.stream(parts).allMatch(part -> part.isComponent() && !part.hasRequirements());
    }

    /** Whether it is all components that ask for nothing else, so that storing them is all there is to do. */
    public boolean isBare() {
        return bare;
    }

    /** Whether every value can be stored as it is, with nothing that could fail. */
    public boolean isFlat() {
        return flat;
    }

    /** The recipe of this one's classes and then that of the value. */
    public Recipe plus(Object value) {
        Recipe guess = latest;
        return guess != null && value != null && guess.lastClass == value.getClass() ? guess : find(value);
    }

    /** Stores one of the values, once detached, in the newest row of a chunk. */
    public void store(Chunk chunk, int which, Object value) {
        chunk.columns(positions[which]).store(chunk.size - 1, value);
    }

    private Recipe find(Object value) {
        PartType part = PartType.ofValue(value);
        Recipe found = longer.get(value.getClass());
        if (found == null) {
            if (Arrays.asList(parts).contains(part)) {
                throw new IllegalArgumentException(
                        part + " is given twice, but an entity has at most one part of each class. Fix: pass it once");
            }
            PartType[] all = Arrays.copyOf(parts, parts.length + 1);
            all[parts.length] = part;
            found = new Recipe(all, value.getClass());
            longer.put(value.getClass(), found);
        }
        latest = found;
        return found;
    }
}

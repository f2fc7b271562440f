package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value in a world.
 *
 * @param entity null for a singleton
 * @param steps empty for the whole part
 */
record Place(@Nullable Entity entity, Type<?> part, List<Step> steps) {
    static Place whole(@Nullable Entity entity, Type<?> part) {
        return new Place(entity, part, List.of());
    }

    Place child(Step step) {
        // No stream, since this runs for each field of each selected object in each frame.
        Step[] longer = steps.toArray(new Step[steps.size() + 1]);
        longer[steps.size()] = step;
        return new Place(entity, part, List.of(longer));
    }

    Place of(@Nullable Entity other) {
        return new Place(other, part, steps);
    }

    Accessor accessor() {
        return Accessor.of(part, steps);
    }

    boolean hasPart(World world) {
        return entity == null
                ? world.findSingleton(part.javaClass()).isPresent()
                : world.isAlive(entity) && world.has(entity, part.javaClass());
    }

    /** A copy of a component, and a behaviour or a singleton itself. */
    Object readPart(World world) {
        if (entity == null) {
            return world.singleton(part.javaClass());
        }
        return requireNonNull(PartAccessor.of(part, List.of()).get(world, entity));
    }

    /** Stores what {@link #readPart} gave, now that it is changed. */
    void storePart(World world, Object changed) {
        if (entity != null && part.isComponent()) {
            world.set(entity, changed);
        } else if (entity == null && part.javaClass().isRecord()) {
            world.setSingleton(changed);
        }
    }

    @Nullable
    Object read(World world) {
        return accessor().get(readPart(world));
    }

    /** The steps as a path writes them after the part. */
    String members() {
        return steps.stream().map(Step::toString).collect(Collectors.joining());
    }
}

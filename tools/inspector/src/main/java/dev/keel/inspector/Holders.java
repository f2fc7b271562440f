package dev.keel.inspector;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Requires;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which entities hold which parts. */
final class Holders {
    private Holders() {}

    static Optional<Entity> entityOf(Behaviour behaviour) {
        try {
            return Optional.of(behaviour.entity());
        } catch (IllegalStateException belongsToNone) {
            return Optional.empty();
        }
    }

    /** The entity's behaviour of the same class, or else the one given. */
    static Behaviour behaviourLike(Behaviour behaviour, World world, Entity entity) {
        Class<?> kind =
                Type.findOfValue(behaviour).<Class<?>>map(Type::javaClass).orElse(behaviour.getClass());
        return world.isAlive(entity) ? behaviourOf(world, entity, kind).orElse(behaviour) : behaviour;
    }

    static Optional<Behaviour> behaviourOf(World world, Entity entity, Class<?> kind) {
        return world.has(entity, kind)
                ? world.parts(entity).stream()
                        .filter(kind::isInstance)
                        .map(Behaviour.class::cast)
                        .findFirst()
                : Optional.empty();
    }

    /** The types of those of an entity's parts that are reflected. */
    static List<Type<?>> partTypes(World world, Entity entity) {
        return world.partClasses(entity).stream()
                .<Type<?>>flatMap(part -> Type.find(part).stream())
                .toList();
    }

    static boolean requires(Class<?> part, Class<?> other) {
        Requires requires = part.getAnnotation(Requires.class);
        return requires != null
                && Arrays.stream(requires.value()).anyMatch(required -> required.isAssignableFrom(other));
    }

    /** Disabled ones too, by index. */
    static List<Entity> all(World world) {
        return world.query().includeDisabled().entities().stream()
                .sorted(Comparator.comparingInt(Entity::index))
                .toList();
    }
}

package dev.keel.inspector;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Requires;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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

    /** An entity and its descendants, parents first. */
    static List<Entity> tree(World world, Entity root) {
        List<Entity> tree = new ArrayList<>(List.of(root));
        for (int i = 0; i < tree.size(); i++) {
            tree.addAll(world.children(tree.get(i)));
        }
        return tree;
    }

    /** Those that are not under another of them. */
    static List<Entity> outermost(World world, List<Entity> entities) {
        Set<Entity> all = new LinkedHashSet<>(entities);
        return all.stream()
                .filter(entity -> Stream.iterate(world.parent(entity), Objects::nonNull, world::parent)
                        .noneMatch(all::contains))
                .toList();
    }
}

package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.scene.Asset;
import dev.keel.scene.Provenance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Questions about a world's tree of objects. */
@SuppressWarnings("serial") // The bodies of loops are never serialised.
final class Trees {
    private Trees() {}

    static String nameOf(World world, Entity entity) {
        return Objects.requireNonNullElse(world.name(entity), "(no name)");
    }

    /** Those with no parent: a scene's in the order of its file, and then the others. */
    static List<Entity> roots(World world) {
        record Root(Entity entity, long order) {}
        List<Root> roots = new ArrayList<>();
        Query all = world.query().includeDisabled();
        all.forEach((Entity entity, @In Provenance origin) -> roots.add(
                new Root(entity, origin.spawned ? Long.MAX_VALUE : (long) origin.scene << 32 | origin.position)));
        all.without(Provenance.class).entities().forEach(entity -> roots.add(new Root(entity, Long.MAX_VALUE)));
        return roots.stream()
                .filter(root -> world.parent(root.entity) == null)
                .sorted(Comparator.comparingLong(Root::order).thenComparingInt(root -> root.entity.index()))
                .map(Root::entity)
                .toList();
    }

    /** The prefab that this very object is an instance of. */
    static Optional<Asset> prefabOf(World world, Entity entity) {
        return Optional.ofNullable(
                world.has(entity, Provenance.class) ? world.read(entity, Provenance.class).prefab : null);
    }

    /** The objects and their descendants, up to a number of them. */
    static List<Entity> withDescendants(World world, List<Entity> objects, int most) {
        List<Entity> all = new ArrayList<>(objects.subList(0, Math.min(most, objects.size())));
        for (int i = 0; i < all.size() && all.size() < most; i++) {
            world.children(all.get(i)).stream().limit(most - all.size()).forEach(all::add);
        }
        return all;
    }

    /** The objects of a file by their {@link Provenance#position}, which is the same in every load. */
    static Map<Integer, Entity> byPosition(Asset file, World world) {
        Map<Integer, Entity> objects = new HashMap<>();
        world.query().includeDisabled().forEach((Entity entity, @In Provenance origin) -> {
            if (file.equals(origin.file)) {
                objects.putIfAbsent(origin.position, entity);
            }
        });
        return objects;
    }

    /** Where an object is in a scene's file; nothing if it is not from there. */
    static OptionalInt positionIn(Asset scene, World world, Entity entity) {
        if (!world.isAlive(entity) || !world.has(entity, Provenance.class)) {
            return OptionalInt.empty();
        }
        Provenance origin = world.read(entity, Provenance.class);
        return scene.equals(origin.file) ? OptionalInt.of(origin.position) : OptionalInt.empty();
    }

    /** The same objects in another load of the scene. */
    static List<Entity> counterparts(Asset scene, World from, List<Entity> objects, World to) {
        Map<Integer, Entity> there = objects.isEmpty() ? Map.of() : byPosition(scene, to);
        return objects.stream()
                .flatMap(object -> positionIn(scene, from, object).stream().boxed())
                .map(there::get)
                .filter(Objects::nonNull)
                .toList();
    }
}

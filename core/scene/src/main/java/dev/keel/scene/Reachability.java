package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds which assets are in use. */
final class Reachability {
    private Reachability() {}

    /** What the world's parts and singletons name. */
    static Set<Asset> assetsOf(World world) {
        Set<Asset> named = new HashSet<>();
        List<Entity> entities = new ArrayList<>();
        world.query().includeDisabled().forEach((Entity entity) -> entities.add(entity));
        entities.forEach(entity -> world.parts(entity).forEach(part -> assetsIn(part, named::add)));
        world.singletons().forEach(singleton -> assetsIn(singleton, named::add));
        return named;
    }

    /** Only properties are searched, so a value that is not reflected has none. */
    static void assetsIn(Object value, Consumer<Asset> found) {
        if (Type.findOfValue(value).isEmpty()) {
            return;
        }
        try {
            Values.mapReferences(value, reference -> {
                if (reference instanceof Asset asset) {
                    found.accept(asset);
                }
                return reference;
            });
        } catch (PathException | IllegalArgumentException containsItselfOrAnUnknownClass) {
            // What is missed is unloaded early and loaded again, which is better than a scene that cannot be left.
        }
    }

    /** The roots, and all that they lead to. */
    static Set<Asset> from(Collection<Asset> roots, Function<Asset, Collection<Asset>> next) {
        Set<Asset> reached = new HashSet<>();
        Deque<Asset> waiting = new ArrayDeque<>(roots);
        while (!waiting.isEmpty()) {
            Asset asset = waiting.pop();
            if (reached.add(asset)) {
                waiting.addAll(next.apply(asset));
            }
        }
        return reached;
    }
}

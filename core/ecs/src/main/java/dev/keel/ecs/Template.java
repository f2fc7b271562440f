package dev.keel.ecs;

import dev.keel.ecs.internal.storage.PartType;
import java.util.List;

/**
 * Components that are copied once, for any number of entities in any world. Spawning from a template copies no list or
 * map again: the entities share it until one of them is given another.
 *
 * <pre>{@code
 * @Component class Route { List<String> stops = new ArrayList<>(List.of("mill", "inn")); }
 * Template carts = new Template(new Route());
 * World world = new World();
 * Entity cart = carts.spawnMany(world, 100).get(0);
 * assert world.read(cart, Route.class).stops.size() == 2;
 * }</pre>
 */
public final class Template {
    private final Object[] values;

    /** @throws IllegalArgumentException for a part that it does not {@linkplain #accepts accept} */
    public Template(Object... components) {
        values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            PartType part = PartType.ofValue(components[i]);
            if (!accepts(part.javaClass())) {
                throw new IllegalArgumentException(
                        part + " is a behaviour or requires other parts. Fix: set it on each entity after spawning");
            }
            values[i] = part.copy(components[i]);
        }
    }

    /** Whether a template can hold a part: it is a component, and requires nothing. */
    public static boolean accepts(Class<?> part) {
        PartType type = PartType.of(part);
        return type.isComponent() && !type.hasRequirements();
    }

    /** A new entity with the components. */
    public Entity spawn(World world) {
        return world.parts.spawnDetached(values);
    }

    /** Many at once, as {@link World#spawnMany} makes them. */
    public List<Entity> spawnMany(World world, int count) {
        return world.parts.spawnManyDetached(count, values);
    }
}

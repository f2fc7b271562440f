package dev.keel.ecs;

import dev.keel.ecs.internal.loop.CommandQueue;
import dev.keel.ecs.internal.storage.PartType;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A loop's parameter that notes changes for when the loop has ended, which is how a parallel body or a job makes any.
 * They are carried out in the order of the entities that asked, whichever thread ran those. Components are copied as
 * they are noted, and a command for an entity that is dead by its turn does nothing.
 *
 * <pre>{@code
 * @Component class Fuse { float seconds = 1; }
 * World world = new World();
 * Entity bomb = world.spawn(new Fuse());
 * world.parallel().forEach((Entity entity, Fuse fuse, Commands commands) -> {
 *     if (--fuse.seconds <= 0) {
 *         commands.destroy(entity);
 *     }
 * });
 * assert !world.isAlive(bomb);
 * }</pre>
 */
public final class Commands {
    private final World world;
    private final CommandQueue queue;

    Commands(World world, CommandQueue queue) {
        this.world = world;
        this.queue = queue;
    }

    /** As {@link World#spawn}. To do more with the new entity, use {@link #later}. */
    public void spawn(Object... parts) {
        Object[] copies = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            copies[i] = PartType.ofValue(parts[i]).copy(parts[i]);
        }
        queue.add(() -> world.spawn(copies));
    }

    /** As {@link World#destroy}. */
    public void destroy(Entity entity) {
        add(entity, () -> world.destroy(entity));
    }

    /** As {@link World#set}. */
    public void set(Entity entity, Object part) {
        Object copy = PartType.ofValue(part).copy(part);
        add(entity, () -> world.set(entity, copy));
    }

    /** As {@link World#modify}, if the entity has the component by then. Unlike {@link #set}, two of these add up. */
    public <T> void modify(Entity entity, Class<T> component, Consumer<? super T> change) {
        Objects.requireNonNull(change, "The change is null");
        add(entity, () -> {
            if (world.has(entity, component)) {
                world.modify(entity, component, change);
            }
        });
    }

    /** As {@link World#remove}. */
    public void remove(Entity entity, Class<?> part) {
        Class<?> checked = PartType.of(part).javaClass();
        add(entity, () -> world.remove(entity, checked));
    }

    /** Notes any other work, for the world's own thread. */
    public void later(Consumer<World> work) {
        Objects.requireNonNull(work, "The work is null");
        queue.add(() -> work.accept(world));
    }

    private void add(Entity entity, Runnable change) {
        world.storage.entities().requireOfThisWorld(entity);
        queue.add(() -> {
            if (world.isAlive(entity)) {
                change.run();
            }
        });
    }
}

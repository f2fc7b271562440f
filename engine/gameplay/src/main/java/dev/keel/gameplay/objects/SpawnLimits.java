package dev.keel.gameplay.objects;

import dev.keel.ecs.World;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** Where spawning is taken to have run away. A scene or code may set other limits, as a singleton. */
@Reflect
public final class SpawnLimits {
    /** No wave takes the world past this many objects, and no more are spawned in one tick. */
    @Range(min = 0)
    public int objects = 250_000;

    /** No wave takes the world past this many spawners. */
    @Range(min = 0)
    public int spawners = 10_000;

    /** How long a chain may be, within one tick, of objects that spawn as they are made. */
    @Range(min = 1, max = 200)
    public int generations = 64;

    public SpawnLimits() {}

    /** The world's limits, which are made if it has none. */
    public static SpawnLimits of(World world) {
        if (world.findSingleton(SpawnLimits.class).isEmpty()) {
            world.setSingleton(new SpawnLimits());
        }
        return world.singleton(SpawnLimits.class);
    }
}

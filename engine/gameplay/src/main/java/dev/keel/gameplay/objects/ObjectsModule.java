package dev.keel.gameplay.objects;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.effects.internal.EffectCheck;
import dev.keel.gameplay.effects.internal.EffectRunner;
import dev.keel.gameplay.internal.Mistakes;

/**
 * Runs motion, lifetimes, ageing, spawners, effects and the time of sounds, each object on its own clock. It needs no
 * other module, and {@code GameplayModule} installs it.
 *
 * <pre>{@code
 * World world = new World();
 * world.install(new ObjectsModule());
 * Entity spark = world.spawn(new Transform(), new Motion(2, 0, 0), new Lifetime(1));
 * world.step(0.5f);
 * assert world.read(spark, Transform.class).position.x == 1;
 * world.step(0.5f);
 * assert !world.isAlive(spark);
 * }</pre>
 */
public final class ObjectsModule implements EngineModule {
    /** How spawners find the updater. */
    private static final class Running {
        final Mistakes mistakes;
        Updater updater;

        Running(World world) {
            mistakes = new Mistakes(world);
            updater = new Updater(world, mistakes);
        }
    }

    public ObjectsModule() {}

    /** Reports to the world the paths in its effects and spawners that cannot work. It runs and changes nothing. */
    public static void check(World world) {
        Query all = world.query().includeDisabled();
        Turn.TICK.find(all.with(Effects.class)).forEach(object -> EffectCheck.check(world, object));
        Turn.TICK.find(all.with(Spawner.class)).forEach(object -> Maker.check(world, object));
    }

    static Updater of(World world) {
        return world.findSingleton(Running.class)
                .orElseThrow(() -> new IllegalStateException(
                        "Nothing runs this world's spawners. Fix: install GameplayModule or ObjectsModule"))
                .updater;
    }

    @Override
    public void start(World world) {
        Running running = new Running(world);
        world.setSingleton(running);
        // Not in its stop(), which a spawner that goes in the tick that made it never gets.
        world.onRemove(
                Spawner.class,
                object -> world.<Spawner>get(object, Spawner.class).releaseAttached());
        world.addSystem("objects", Phase.UPDATE, (unused, dt) -> running.updater.tick())
                .on(null)
                .last();
        // So that what physics and the game made later in the tick is not drawn before it is ready.
        world.addSystem("objects.new", Phase.LATE, (unused, dt) -> running.updater.endTick())
                .on(null);
        running.updater.endTick();
    }

    /** Classes and prefabs may have been reloaded. */
    @Override
    public void restored(World world) {
        Running running = world.singleton(Running.class);
        running.updater = new Updater(world, running.mistakes);
        world.query().includeDisabled().with(Effects.class).forEachBatch(EffectRunner::reunite);
    }
}

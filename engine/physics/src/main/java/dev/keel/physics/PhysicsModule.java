package dev.keel.physics;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Assets;

/**
 * Simulates each {@link RigidBody} and the {@link GroundPlane}, and offers {@link Physics}. Its systems are {@code
 * bodies}, which notices edits as a tick starts; {@code physics}, the step; and {@code contacts}, last in the physics
 * phase. Closing the world frees the native memory.
 */
public final class PhysicsModule implements EngineModule {
    public PhysicsModule() {}

    /** Throws {@link ProblemException} if the native library cannot be loaded on this platform. */
    @Override
    public void start(World world) {
        world.setSingleton(new Physics());
        try {
            replace(world, new Simulation(world, Space.of(world)));
        } catch (RefusedValue refusal) {
            throw new ProblemException(Refusals.problem(refusal));
        }
        Assets.of(world)
                .reloaded()
                .connect(files -> world.singleton(Simulation.class).bodies.rebuildThoseOf(files));
        world.addSystem("bodies", Phase.INPUT, (unused, dt) -> current(world).catchUp());
        world.addSystem("physics", Phase.PHYSICS, (unused, dt) -> current(world).step(dt));
        // On no clock, since characters on other clocks move while the main one stands still.
        world.addSystem("contacts", Phase.PHYSICS, (unused, dt) -> begun(world).finish())
                .on(null)
                .last();
    }

    /** Reports what physics would refuse of a world that has no such module, as for {@code keel check}. */
    public static void check(World world) {
        if (world.query().with(RigidBody.class).count() > 0) {
            try {
                Simulation trial = new Simulation(world, Space.of(world));
                try {
                    trial.catchUp();
                } finally {
                    trial.close();
                }
            } catch (RefusedValue refusal) {
                world.report(Problem.warning("bodies are not checked, as " + refusal.reason())
                        .withFix(refusal.fix()));
            }
        }
    }

    @Override
    public void saving(World world) {
        Simulation simulation = world.singleton(Simulation.class);
        if (simulation.hasBegun) {
            world.setSingleton(PhysicsState.of(simulation));
        }
    }

    @Override
    public void restored(World world) {
        if (!resume(world)) {
            replace(world, new Simulation(world, Space.of(world)));
        }
    }

    @Override
    public void stop(World world) {
        world.singleton(Simulation.class).close();
    }

    /** The world's simulation. Bodies are built on first use, since a module that starts later may read their meshes. */
    static Simulation begun(World world) {
        if (!world.singleton(Simulation.class).hasBegun && !resume(world)) {
            fitted(world).catchUp();
        }
        return world.singleton(Simulation.class);
    }

    /** Returns whether a snapshot had left a state to go on from. */
    private static boolean resume(World world) {
        world.findSingleton(PhysicsState.class).ifPresent(state -> replace(world, state.resume(world)));
        return world.removeSingleton(PhysicsState.class);
    }

    /** The world's simulation; a new one if its settings have changed. */
    static Simulation current(World world) {
        begun(world);
        return fitted(world);
    }

    private static Simulation fitted(World world) {
        Space space = Space.of(world);
        if (!world.singleton(Simulation.class).bodies.space.equals(space)) {
            // One that a save has left is of the old simulation.
            world.removeSingleton(PhysicsState.class);
            replace(world, new Simulation(world, space));
        }
        return world.singleton(Simulation.class);
    }

    private static void replace(World world, Simulation simulation) {
        world.findSingleton(Simulation.class).ifPresent(old -> old.close());
        world.setSingleton(simulation);
    }
}

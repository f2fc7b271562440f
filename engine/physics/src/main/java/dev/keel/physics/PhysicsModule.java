package dev.keel.physics;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.ProblemException;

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
            begin(world);
        } catch (RefusedValue refusal) {
            throw new ProblemException(Refusals.problem(refusal));
        }
        world.addSystem("bodies", Phase.INPUT, (unused, dt) -> current(world).catchUp());
        world.addSystem("physics", Phase.PHYSICS, (unused, dt) -> current(world).step(dt));
        // On no clock, since characters on other clocks move while the main one stands still.
        world.addSystem(
                        "contacts",
                        Phase.PHYSICS,
                        (unused, dt) -> world.singleton(Simulation.class).finish())
                .on(null)
                .last();
    }

    @Override
    public void saving(World world) {
        world.setSingleton(PhysicsState.of(world.singleton(Simulation.class)));
    }

    @Override
    public void restored(World world) {
        begin(world);
    }

    @Override
    public void stop(World world) {
        world.singleton(Simulation.class).jolt.close();
    }

    private static void begin(World world) {
        PhysicsState state = world.findSingleton(PhysicsState.class).orElse(null);
        replace(world, state == null ? new Simulation(world, Space.of(world)) : state.resume(world));
        world.removeSingleton(PhysicsState.class);
        if (state == null) {
            current(world).catchUp();
        }
    }

    /** The world's simulation; a new one if its settings have changed. */
    static Simulation current(World world) {
        Space space = Space.of(world);
        if (!world.singleton(Simulation.class).bodies.space.equals(space)) {
            replace(world, new Simulation(world, space));
        }
        return world.singleton(Simulation.class);
    }

    private static void replace(World world, Simulation simulation) {
        world.findSingleton(Simulation.class).ifPresent(old -> old.jolt.close());
        world.setSingleton(simulation);
    }
}

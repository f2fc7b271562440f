package dev.keel.physics;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.ProblemException;

/**
 * Makes each {@link RigidBody} and the {@link GroundPlane} solid, and offers {@link Physics}. Bodies catch up with
 * spawns, edits and removals at the start of the physics phase. Closing the world frees the native memory.
 */
public final class PhysicsModule implements EngineModule {
    public PhysicsModule() {}

    /** Throws {@link ProblemException} if the native library cannot be loaded on this platform. */
    @Override
    public void start(World world) {
        Physics physics;
        try {
            physics = new Physics(world, new JoltWorld());
        } catch (RefusedValue refusal) {
            throw new ProblemException(Refusals.problem(refusal));
        }
        world.setSingleton(physics);
        world.addSystem("physics", Phase.PHYSICS, (unused, dt) -> physics.step(dt));
        world.findSingleton(PhysicsState.class).ifPresentOrElse(physics::restore, () -> physics.step(0));
    }

    @Override
    public void saving(World world) {
        world.setSingleton(Physics.of(world).state());
    }

    @Override
    public void restored(World world) {
        Physics.of(world).restore(world.findSingleton(PhysicsState.class).orElseGet(PhysicsState::new));
    }

    @Override
    public void stop(World world) {
        Physics.of(world).close();
    }
}

package dev.keel.gameplay;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.physics.Physics;
import dev.keel.physics.PhysicsModule;
import java.util.List;

/**
 * Runs the {@link Input}, each {@link Motor} and the player's {@link Camera}. In a tick, scripts and behaviours run
 * first; then the view turns, the motors move, and the view follows.
 */
public final class GameplayModule implements EngineModule {
    public GameplayModule() {}

    @Override
    public List<Class<? extends EngineModule>> dependencies() {
        return List.of(PhysicsModule.class);
    }

    @Override
    public void start(World world) {
        // Made now, so that it is the module's, and a restore never takes it from a window that feeds it.
        Input.of(world);
        world.addSystem("input", Phase.INPUT, (unused, dt) -> Input.of(world).openTick());
        world.addSystem("motors", Phase.PHYSICS, (unused, dt) -> move(world));
        world.addSystem(
                "camera",
                Phase.LATE,
                (unused, dt) -> rig(world).follow(Physics.of(world).stepSeconds()));
    }

    @Override
    public void restored(World world) {
        Input.of(world).restored();
    }

    private static void move(World world) {
        Input input = Input.of(world);
        input.closeTick();
        rig(world).look(input.takeLook());
        if (Physics.of(world).stepSeconds() > 0) {
            world.forEach((Entity entity, Motor motor) -> new MotorTick(world, entity, motor).run());
        }
    }

    private static CameraRig rig(World world) {
        return new CameraRig(world, View.of(world));
    }
}

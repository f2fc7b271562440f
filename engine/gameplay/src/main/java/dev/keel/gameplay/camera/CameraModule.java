package dev.keel.gameplay.camera;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.InputModule;
import java.util.List;

/** Keeps the {@link View} up to date. {@code GameplayModule} installs it. */
public final class CameraModule implements EngineModule {
    public CameraModule() {}

    @Override
    public List<Class<? extends EngineModule>> dependencies() {
        return List.of(InputModule.class);
    }

    @Override
    public void start(World world) {
        // On no clock, so that a paused game can still change its camera.
        world.addSystem("look", Phase.PHYSICS, (unused, dt) -> Director.look(world))
                .on(null);
        world.addSystem("camera", Phase.LATE, (unused, dt) -> Director.follow(world))
                .on(null);
    }
}

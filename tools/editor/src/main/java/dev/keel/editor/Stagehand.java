package dev.keel.editor;

import dev.keel.ecs.World;
import dev.keel.render.internal.window.Preview;
import dev.keel.render.internal.window.ToolWindow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Connects worlds to the window: their pictures, their sounds and their input. */
final class Stagehand implements Play.Audience, AutoCloseable {
    final GameControls controls;

    private final ToolWindow window;
    private final Map<World, Preview> previews = new HashMap<>();
    private @Nullable World running;

    Stagehand(ToolWindow window) {
        this.window = window;
        controls = new GameControls(window);
    }

    Preview previewOf(World world) {
        return previews.computeIfAbsent(world, window::preview);
    }

    float density() {
        return window.density();
    }

    /** Once a frame, with the world that is being played, if any. */
    void follow(@Nullable World world) {
        if (running != null && !running.equals(world)) {
            previewOf(running).stopSounds();
        }
        running = world;
        controls.follow(world);
    }

    @Override
    public void beforeTick() {
        if (running != null) {
            previewOf(running).beforeTick();
        }
    }

    @Override
    public void afterTick() {
        if (running != null) {
            previewOf(running).playSounds();
        }
    }

    @Override
    public void leave(World world) {
        if (world.equals(running)) {
            follow(null);
        }
        Optional.ofNullable(previews.remove(world)).ifPresent(Preview::close);
    }

    @Override
    public void close() {
        List.copyOf(previews.keySet()).forEach(this::leave);
    }
}

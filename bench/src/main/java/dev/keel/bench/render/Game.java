package dev.keel.bench.render;

import dev.keel.bench.Cost;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.CameraModule;
import dev.keel.gameplay.input.InputModule;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.Painter;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Size;
import dev.keel.scene.Project;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A {@link Crowd} that is loaded from files and drawn as in play. */
@SuppressWarnings("serial") // The bodies of loops are never serialised.
final class Game implements AutoCloseable {
    static final Size SIZE = new Size(320, 180);

    private static final float DT = 1f / 60;
    private static final float HALFWAY = 0.5f;

    private final Path folder = Files.createTempDirectory("keel-bench");
    private final World world = new World();
    private final Painter painter;
    private float stride = 0.25f;

    Game(Crowd crowd, Gpu gpu) throws IOException {
        crowd.writeTo(folder);
        // A placeholder would be measured in place of the real thing.
        world.onProblem(problem -> {
            throw new ProblemException(problem);
        });
        Project.open(folder).load(world, Crowd.LEVEL);
        world.install(new InputModule(), new CameraModule());
        painter = new Painter(world, gpu);
    }

    void switchTo(String level) {
        Scenes.of(world).switchTo(level);
    }

    /** Draws a frame with every file loaded, and tells how many draw calls it took. */
    int draw() {
        world.step(DT);
        painter.paint(painter.sync(SIZE, 1, DT, true), null);
        return painter.drawCalls();
    }

    /** Runs a tick, and tells what the renderer took to follow it. The tick itself does not count. */
    double nanosToSync(boolean moving) {
        double before = Cost.of(painter::beforeTick, 1).nanos();
        if (moving) {
            stride = -stride;
            float step = stride;
            world.query().without(Camera.class).forEach((Transform pose) -> pose.position.x += step);
        }
        world.step(DT);
        return before + Cost.of(() -> painter.sync(SIZE, HALFWAY, DT, false), 1).nanos();
    }

    @Override
    public void close() throws IOException {
        painter.close();
        world.close();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}

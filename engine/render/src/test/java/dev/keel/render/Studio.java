package dev.keel.render;

import dev.keel.ecs.World;
import dev.keel.render.internal.Painter;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Size;
import dev.keel.scene.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes pictures of a world inside the test's own JVM. Closing it closes the world. */
public final class Studio implements AutoCloseable {
    private final Gpu gpu = TestContext.enter().gpu;

    public final World world = new World();

    /** All that the world has reported, as printed. */
    public final List<String> problems = new ArrayList<>();

    private Painter painter;
    private Size size = new Size(640, 360);

    public Studio() {
        world.onProblem(problem -> problems.add(problem.toString()));
    }

    public Studio load(Path project, String scene) {
        Project.open(project).load(world, scene);
        return this;
    }

    public Studio size(int width, int height) {
        size = new Size(width, height);
        return this;
    }

    /** Steps the world by a sixtieth of a second, as a window does. */
    public void tick() {
        tick(() -> {});
    }

    /** The same, with changes that count as the tick's own. */
    public void tick(Runnable changes) {
        painter().beforeTick();
        changes.run();
        world.step(1f / 60);
    }

    /** A screenshot: at full quality, with every file loaded. */
    public Shot shoot() {
        return new Shot(painter().capture(painter().sync(size, 1, 0, true)));
    }

    /** A frame of play, part of the way through the latest tick. Only the first waits for files. */
    public Shot frame(float alpha) {
        return new Shot(painter().capture(painter().sync(size, alpha, 1f / 60, false)));
    }

    /** Of the last picture. */
    public int drawCalls() {
        return painter().drawCalls();
    }

    /** All that the shared context holds, so only differences mean anything. */
    public int glObjects() {
        return gpu.objects();
    }

    Painter painter() {
        if (painter == null) {
            painter = new Painter(world, gpu);
        }
        return painter;
    }

    @Override
    public void close() {
        if (painter != null) {
            painter.close();
        }
        world.close();
    }
}

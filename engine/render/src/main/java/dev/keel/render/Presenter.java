package dev.keel.render;

import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.ecs.WorldSystem;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Makes frames of a world: runs its render phase, in which the scenery catches up, and has the scenery painted. */
final class Presenter implements AutoCloseable {
    private final World world;
    private final AssetFiles files;
    private final Mirror mirror;
    private final Painter painter;
    private final RenderSystem system;

    /** A world keeps its systems for life, so it gets this one, which each window borrows for a frame at a time. */
    private static final class RenderSystem implements WorldSystem {
        private @Nullable Runnable job;

        static RenderSystem of(World world) {
            return world.findSingleton(RenderSystem.class).orElseGet(() -> {
                RenderSystem system = new RenderSystem();
                world.setSingleton(system);
                world.addSystem("keel.render", Phase.RENDER, system);
                return system;
            });
        }

        @Override
        public void run(World world, float dt) {
            if (job != null) {
                job.run();
            }
        }
    }

    Presenter(World world, Display display) {
        this.world = world;
        Shaders shaders = new Shaders();
        Scenery scenery = new Scenery(shaders);
        files = new AssetFiles(world);
        mirror = new Mirror(world, scenery, shaders, files);
        painter = new Painter(display, scenery, shaders);
        system = RenderSystem.of(world);
    }

    void beforeTick() {
        mirror.beforeTick();
    }

    void present(float alpha, float dt) {
        runRenderPhase(alpha, dt, false);
        painter.present();
    }

    void saveScreenshot(Path png) {
        runRenderPhase(1, 0, true);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            try (ImageOutputStream encoder = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(painter.capture(), "png", encoder);
            }
            Files.write(png, bytes.toByteArray());
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error("cannot write the screenshot: " + reason(e)).at(Location.of(png.toString())));
        }
    }

    @Override
    public void close() {
        files.close();
    }

    private static @Nullable String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
    }

    private void runRenderPhase(float alpha, float dt, boolean whole) {
        system.job = () -> mirror.show(alpha, whole);
        try {
            world.render(dt, alpha);
        } finally {
            system.job = null;
        }
    }
}

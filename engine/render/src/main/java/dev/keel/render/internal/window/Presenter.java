package dev.keel.render.internal.window;

import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.Painter;
import dev.keel.render.internal.gl.Gpu;
import java.awt.image.BufferedImage;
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

/** Puts a world's frames in a window, or in a file. */
public final class Presenter implements AutoCloseable {
    private final Display display;
    private final Gpu gpu = new Gpu();
    private Painter painter;

    public Presenter(World world, Display display) {
        this.display = display;
        painter = new Painter(world, gpu);
    }

    public void show(World world) {
        painter.close();
        painter = new Painter(world, gpu);
    }

    public void setNotice(String notice) {
        painter.setNotice(notice);
    }

    void beforeTick() {
        painter.beforeTick();
    }

    void present(float alpha, float dt) {
        painter.paint(painter.sync(display.size(), alpha, dt, false), null);
        display.swapBuffers();
    }

    public void saveScreenshot(Path png) {
        write(painter.capture(painter.sync(display.size(), 1, 0, true)), png);
    }

    static void write(BufferedImage image, Path png) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            try (ImageOutputStream encoder = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image, "png", encoder);
            }
            Files.write(png, bytes.toByteArray());
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error("cannot write the screenshot: " + reason(e)).at(Location.of(png.toString())));
        }
    }

    @Override
    public void close() {
        painter.close();
        gpu.close();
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
}

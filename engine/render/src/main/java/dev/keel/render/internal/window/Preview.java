package dev.keel.render.internal.window;

import com.jme3.texture.Image;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.render.internal.Painter;
import dev.keel.render.internal.debug.MarkLayer;
import dev.keel.render.internal.frame.Probe;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Plate;
import dev.keel.render.internal.gl.Size;
import dev.keel.render.internal.sound.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/** Shows a world in a texture of a {@link ToolWindow}, and tells what is where in the picture that it last drew. */
public final class Preview implements AutoCloseable {
    private final World world;
    private final Gpu gpu;
    private final Painter painter;
    private final MarkLayer marks;
    private @Nullable Plate plate;
    private Size size = new Size(0, 0);
    private @Nullable Playback sound;

    /** An object that a ray meets, and how far along it. */
    public record Hit(Entity entity, float distance) {}

    Preview(World world, Gpu gpu) {
        this.world = world;
        this.gpu = gpu;
        painter = new Painter(world, gpu);
        marks = new MarkLayer(gpu);
        painter.add(marks);
    }

    /** Notes where everything is, for the frames that fall within the coming tick. */
    public void beforeTick() {
        painter.beforeTick();
    }

    /** Lets the world's sounds be heard. Call it after every tick. */
    public void playSounds() {
        if (sound == null) {
            sound = new Playback(world);
        }
        sound.follow();
    }

    /** Silences it, until the next {@link #playSounds}. */
    public void stopSounds() {
        if (sound != null) {
            sound.close();
            sound = null;
        }
    }

    /**
     * Adds a line in world space to the next picture.
     *
     * @param color 0xAARRGGBB, in sRGB
     * @param throughThings whether it shows faintly where the scene hides it
     */
    public void mark(Vector3fc from, Vector3fc to, int color, boolean throughThings) {
        marks.add(from, to, color, throughThings);
    }

    /**
     * Runs the world's render phase, and draws a picture whose first row is its bottom.
     *
     * @param eye null for the game's own cameras and viewports
     * @param alpha how far through the latest tick the world is shown, from 0 to 1
     * @param dt real seconds since the last picture
     * @param best whether to wait for every file, and draw at full quality even with no graphics card
     * @return the OpenGL name of the texture
     */
    public int draw(int width, int height, @Nullable Eye eye, float alpha, float dt, boolean best) {
        Size wanted = new Size(Math.max(1, width), Math.max(1, height));
        if (plate == null || !wanted.equals(size)) {
            releasePlate();
            size = wanted;
            plate = new Plate(gpu, size, Image.Format.RGB8);
        }
        gpu.resetState();
        try {
            painter.lookFrom(eye == null ? null : eye.toView((float) size.width() / size.height()));
            painter.paint(painter.sync(size, alpha, dt, best), plate.buffer);
        } finally {
            marks.clear();
        }
        // Or a caller that times this would learn only how long the commands take to queue.
        if (gpu.isSoftware()) {
            GL11.glFinish();
        }
        return plate.texture.getImage().getId();
    }

    /** Of the picture's last view. There is none before the first picture. */
    public Optional<Eye> eye() {
        return painter.lastView().map(Eye::of);
    }

    /** The nearest mesh, sprite or text along a ray whose direction has unit length. */
    public Optional<Hit> pick(Vector3fc origin, Vector3fc direction) {
        Probe probe = new Probe(origin, direction);
        painter.pick(probe);
        return Optional.ofNullable(probe.nearest())
                .filter(world::isAlive)
                .map(entity -> new Hit(entity, probe.distance()));
    }

    /** Boxes around what is drawn of an object, without its children. Each is what a matrix makes of the cube from -1 to 1. */
    public List<Matrix4fc> boxes(Entity entity) {
        List<Matrix4fc> boxes = new ArrayList<>();
        painter.enclose(entity, boxes::add);
        return boxes;
    }

    @Override
    public void close() {
        stopSounds();
        releasePlate();
        painter.close();
    }

    private void releasePlate() {
        if (plate != null) {
            plate.release();
        }
    }
}

package dev.keel.render.internal.frame;

import dev.keel.ecs.Entity;
import java.util.function.Consumer;
import org.joml.Matrix4fc;

/**
 * Mirrors one kind of thing in a world, such as its meshes or its sprites, and draws it. A layer only reads the world,
 * and could be made again from it at any time.
 *
 * <p>In a frame, all layers sync. Then each view in turn is prepared and drawn pass by pass, and the overlay comes last.
 */
public interface Layer extends AutoCloseable {
    /** Notes what the frames after the coming tick will blend from. {@link Poses} does that for transforms. */
    default void beforeTick() {}

    /** Catches up with the world, in its render phase. It must not draw. */
    void sync(Frame frame);

    /** Draws into buffers of the layer's own, such as a shadow map, before the view is begun. */
    default void prepare(Sight sight) {}

    /** Draws what belongs in this pass. The view's target is set, and colours are written as sRGB. */
    default void draw(Pass pass, Sight sight) {}

    /** Draws over the whole frame at its full resolution. */
    default void drawOverlay(Frame frame) {}

    /** Offers a ray what it meets of the last frame. */
    default void pick(Probe probe, FrameView view) {}

    /** Hands over boxes around what the last frame had of an object, each as a matrix for the cube from -1 to 1. */
    default void enclose(Entity entity, FrameView view, Consumer<Matrix4fc> boxes) {}

    /** Releases what the layer made on the graphics card, and leaves no hook in the world. */
    @Override
    default void close() {}
}

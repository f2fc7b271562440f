package dev.keel.render.internal.frame;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.visual.Color;
import dev.keel.render.internal.gl.Size;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One look at the world within a frame: from where, onto what, and against which background. */
public final class FrameView {
    public final Vector3f eye = new Vector3f();

    /** The view looks along this rotation's -Z, with its +Y up. */
    public final Quaternionf rotation = new Quaternionf();

    public Projection projection = new Projection.Perspective(60, 0.1f, 1000);

    /** The object that it is seen from, for layers that show different things to different cameras. */
    public @Nullable Entity camera;

    /** The groups of sprites and text that it draws, in order. If empty, all of them. */
    public List<String> groups = List.of();

    public Area area = Area.WHOLE;

    /** Whether the sky is drawn behind the scene. */
    public boolean sky = true;

    /** What the area is filled with first, in sRGB. With null, earlier views show through. */
    public @Nullable Color background;

    /** Null is the screen. */
    public @Nullable Target target;

    /** A rectangle, in fractions of the target from its top left. */
    public record Area(float x, float y, float width, float height) {
        public static final Area WHOLE = new Area(0, 0, 1, 1);
    }

    /** A texture that {@link Targets} knows by this name. Views that share one give it the first one's size. */
    public record Target(String name, Size size) {
        /** The name of the texture that an object's viewport draws into. */
        public static String nameOf(Entity viewport) {
            return viewport.toString();
        }
    }
}

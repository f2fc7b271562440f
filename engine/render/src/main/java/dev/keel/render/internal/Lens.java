package dev.keel.render.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.Orthographic;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.reflect.Values;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Motion;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Transform;
import java.util.Objects;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Follows one camera from tick to tick, and tells what it sees between them. */
final class Lens {
    private static final float NEAR = 0.1f;
    private static final float FAR = 1000;

    /** Widens a flat camera's depth by this share, so that what is exactly at a limit is seen. */
    private static final float DEPTH_SLACK = 1e-5f;

    private final RenderContext context;
    private final World world;

    /** Null is the main view, whichever camera that shows. */
    private final @Nullable Entity camera;

    private final Motion motion = new Motion();

    /** The latest pose that was finite. */
    private final Transform shown = new Transform();

    private @Nullable Entity subjectBefore;
    private float zoomBefore = Float.NaN;

    Lens(RenderContext context, @Nullable Entity camera) {
        this.context = context;
        world = context.world;
        this.camera = camera;
    }

    void beforeTick() {
        View view = look();
        motion.start(poseOf(view));
        subjectBefore = subject(view);
        Orthographic flat = view.orthographic;
        zoomBefore = flat == null ? Float.NaN : flat.zoom;
    }

    /** What it sees in a rectangle, given in fractions, of a window or texture. */
    FrameView view(Frame frame, Rect area, Vector2fc whole) {
        View view = look();
        Entity subject = subject(view);
        // A cut to another camera is not a flight there.
        float alpha = Objects.equals(subject, subjectBefore) ? frame.alpha() : 1;
        Transform pose = motion.towards(poseOf(view), alpha);
        if (pose.position.isFinite()) {
            shown.set(pose);
        }
        FrameView result = new FrameView();
        result.eye.set(shown.position);
        result.rotation.set(shown.rotation);
        result.camera = subject;
        if (subject != null && world.has(subject, Camera.class)) {
            result.groups = world.read(subject, Camera.class).groups;
        }
        if (view.orthographic != null) {
            Orthographic flat = Values.copy(view.orthographic);
            flat.zoom = zoomBefore > 0 && alpha < 1 ? zoomBefore + (flat.zoom - zoomBefore) * alpha : flat.zoom;
            Vector3fc scale = subject == null ? new Vector3f(1) : context.poses.of(subject).scale;
            result.projection = flatten(flat, flat.fit(area, whole, scale));
            result.sky = false;
        } else if (Float.isFinite(view.fov)) {
            result.projection = new Projection.Perspective(view.fov, NEAR, FAR);
        }
        result.area = new FrameView.Area(area.x, area.y, area.width, area.height);
        return result;
    }

    private static Projection flatten(Orthographic flat, Vector2fc extent) {
        boolean deep = flat.near < flat.far && Float.isFinite(flat.far - flat.near);
        Orthographic limits = deep ? flat : new Orthographic();
        float slack = DEPTH_SLACK * (Math.abs(limits.near) + Math.abs(limits.far));
        return new Projection.Orthographic(extent.x(), extent.y(), limits.near - slack, limits.far + slack);
    }

    private View look() {
        return camera == null ? View.of(world) : View.from(world, camera);
    }

    private @Nullable Entity subject(View view) {
        return camera == null ? view.shownCamera() : camera;
    }

    private static Transform poseOf(View view) {
        Transform pose = new Transform();
        pose.position.set(view.eye);
        pose.rotation.set(view.rotation);
        return pose;
    }
}

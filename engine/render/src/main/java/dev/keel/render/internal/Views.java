package dev.keel.render.internal;

import dev.keel.gameplay.camera.View;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Motion;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Transform;
import java.util.List;

/** Works out the views of each frame from a world's cameras. */
final class Views {
    private static final float NEAR = 0.1f;
    private static final float FAR = 1000;

    private final RenderContext context;
    private final Motion motion = new Motion();
    private final FrameView main = new FrameView();

    Views(RenderContext context) {
        this.context = context;
    }

    void beforeTick() {
        motion.start(poseOf(View.of(context.world)));
    }

    /** In the order of drawing, but for those into textures, which all come first. */
    List<FrameView> of(Frame frame) {
        View view = View.of(context.world);
        Transform pose = motion.towards(poseOf(view), frame.alpha());
        if (pose.position.isFinite() && Float.isFinite(view.fov)) {
            main.eye.set(pose.position);
            main.rotation.set(pose.rotation);
            main.projection = new Projection.Perspective(view.fov, NEAR, FAR);
        }
        return List.of(main);
    }

    private static Transform poseOf(View view) {
        Transform pose = new Transform();
        pose.position.set(view.eye);
        pose.rotation.set(view.rotation);
        return pose;
    }
}

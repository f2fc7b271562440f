package dev.keel.render.internal.debug;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.animation.Animator;
import dev.keel.gameplay.animation.Skeleton;
import dev.keel.gameplay.animation.SkeletonPose;
import dev.keel.gameplay.visual.Debug;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.scene.Transform;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws a line from each joint to its parent, and each joint's axes. */
@SuppressWarnings("serial") // A loop body is serializable only so that its code can be found.
public final class SkeletonLayer implements Layer {
    private static final int BONE = 0xFFE000;
    private static final int[] AXES = {0xFF3020, 0x20E040, 0x4060FF};

    /** Of the bone that leads to the joint, so that they suit a finger as they do a thigh. */
    private static final float AXIS_SHARE = 0.25f;

    private final RenderContext context;
    private final Lines lines;
    private final Matrix4f object = new Matrix4f();
    private final Vector3f joint = new Vector3f();
    private final Vector3f end = new Vector3f();

    public SkeletonLayer(RenderContext context) {
        this.context = context;
        // Bones lie inside their skins.
        lines = new Lines(context.gpu, 1);
    }

    @Override
    public void sync(Frame frame) {
        lines.clear();
        if (context.world
                .findSingleton(Debug.class)
                .filter(debug -> debug.skeletons)
                .isPresent()) {
            context.world.forEach(
                    (Entity entity, Animator animator) -> add(animator.pose(frame.alpha()), context.poses.of(entity)));
        }
    }

    private void add(SkeletonPose pose, Transform place) {
        Skeleton skeleton = pose.skeleton();
        Matrix4f[] bones = new Matrix4f[skeleton.size()];
        Arrays.setAll(bones, unused -> new Matrix4f());
        pose.matrices(bones);
        object.translationRotateScale(place.position, place.rotation, place.scale);
        for (int bone = 0; bone < bones.length; bone++) {
            bones[bone].mulLocalAffine(object).getTranslation(joint);
            int parent = skeleton.parent(bone);
            if (parent >= 0 && skeleton.isJoint(parent)) {
                lines.add(bones[parent].getTranslation(end), joint, BONE);
                float length = AXIS_SHARE * joint.distance(end);
                for (int axis = 0; axis < AXES.length; axis++) {
                    lines.add(
                            joint,
                            bones[bone].getColumn(axis, end).normalize(length).add(joint),
                            AXES[axis]);
                }
            }
        }
    }

    @Override
    public void draw(Pass pass, Sight sight) {
        if (pass == Pass.MARKS) {
            lines.draw(sight);
        }
    }

    @Override
    public void close() {
        lines.close();
    }
}

package dev.keel.render.internal.frame;

import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;

/** Smooths a position and rotation that are no object's transform, such as a view's, as {@link Poses} does for those. */
public final class Motion {
    private final Transform before = new Transform();
    private final Transform blended = new Transform();
    private boolean started;

    /** Takes the pose that the coming tick starts from. */
    public void start(Transform pose) {
        before.position.set(pose.position);
        before.rotation.set(Transforms.unit(pose.rotation));
        started = before.position.isFinite();
    }

    /** The result is overwritten by the next call. Something that the latest tick created is shown where it is. */
    public Transform towards(Transform pose, float alpha) {
        blended.position.set(pose.position);
        blended.rotation.set(Transforms.unit(pose.rotation));
        if (started && alpha < 1) {
            blended.position.lerp(before.position, 1 - alpha);
            blended.rotation.nlerp(before.rotation, 1 - alpha);
        }
        return blended;
    }
}

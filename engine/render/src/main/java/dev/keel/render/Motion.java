package dev.keel.render;

import com.jme3.math.Transform;

/** Smooths one pose: frames fall between ticks, so they show a blend of the poses before and after the latest tick. */
final class Motion {
    private final Transform before = new Transform();
    private final Transform blended = new Transform();
    private boolean started;

    /** Takes the pose that the coming tick starts from. */
    void start(dev.keel.scene.Transform pose) {
        Jme.copy(pose, before);
        started = Jme.isFinite(before);
    }

    /** The result is overwritten by the next call. Something that the latest tick created is shown where it is. */
    Transform towards(dev.keel.scene.Transform pose, float alpha) {
        Jme.copy(pose, blended);
        if (started && !blended.equals(before)) {
            float back = 1 - alpha;
            blended.getTranslation().interpolateLocal(before.getTranslation(), back);
            blended.getScale().interpolateLocal(before.getScale(), back);
            blended.getRotation().nlerp(before.getRotation(), back);
        }
        return blended;
    }
}

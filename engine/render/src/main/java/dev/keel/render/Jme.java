package dev.keel.render;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.keel.scene.Transform;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Copies Keel's values into jMonkeyEngine's types. The axes are the same. */
final class Jme {
    private Jme() {}

    static Vector3f vector(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    /** Files hold rotations that are only roughly of unit length; one of no length counts as none. */
    static void copy(Quaternionfc rotation, Quaternion dest) {
        dest.set(rotation.x(), rotation.y(), rotation.z(), rotation.w());
        if (dest.norm() > 0) {
            dest.normalizeLocal();
        } else {
            dest.loadIdentity();
        }
    }

    static void copy(Transform pose, com.jme3.math.Transform dest) {
        dest.getTranslation().set(pose.position.x, pose.position.y, pose.position.z);
        dest.getScale().set(pose.scale.x, pose.scale.y, pose.scale.z);
        copy(pose.rotation, dest.getRotation());
    }

    static boolean isFinite(com.jme3.math.Transform pose) {
        return Vector3f.isValidVector(pose.getTranslation())
                && Vector3f.isValidVector(pose.getScale())
                && Float.isFinite(pose.getRotation().norm());
    }
}

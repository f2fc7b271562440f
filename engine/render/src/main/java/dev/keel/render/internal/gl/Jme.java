package dev.keel.render.internal.gl;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Copies Keel's values into jMonkeyEngine's types. The axes are the same. */
public final class Jme {
    private Jme() {}

    public static Vector3f vector(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    public static void copy(Quaternionfc rotation, Quaternion dest) {
        Quaternionfc unit = Transforms.unit(rotation);
        dest.set(unit.x(), unit.y(), unit.z(), unit.w());
    }

    public static void copy(Transform pose, com.jme3.math.Transform dest) {
        dest.getTranslation().set(pose.position.x, pose.position.y, pose.position.z);
        dest.getScale().set(pose.scale.x, pose.scale.y, pose.scale.z);
        copy(pose.rotation, dest.getRotation());
    }

    public static boolean isFinite(com.jme3.math.Transform pose) {
        return Vector3f.isValidVector(pose.getTranslation()) && Vector3f.isValidVector(pose.getScale());
    }
}

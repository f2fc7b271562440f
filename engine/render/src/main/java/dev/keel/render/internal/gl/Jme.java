package dev.keel.render.internal.gl;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Copies Keel's values into jMonkeyEngine's types. The axes are the same. */
final class Jme {
    private Jme() {}

    public static Vector3f vector(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    public static Matrix4f matrix(Matrix4fc matrix) {
        Matrix4f converted = new Matrix4f();
        converted.set(matrix.get(new float[16]), false);
        return converted;
    }
}

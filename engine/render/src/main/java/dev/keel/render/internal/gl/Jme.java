package dev.keel.render.internal.gl;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Copies Keel's values into jMonkeyEngine's types. The axes are the same. */
final class Jme {
    private Jme() {}

    /** With assertions on, as in a game's tests, a NaN in a uniform would end the frame with an error. */
    static float number(float value) {
        return Float.isNaN(value) ? 0 : value;
    }

    public static Vector3f vector(Vector3fc vector) {
        return new Vector3f(number(vector.x()), number(vector.y()), number(vector.z()));
    }

    static Vector4f vector(float x, float y, float z, float w) {
        return new Vector4f(number(x), number(y), number(z), number(w));
    }

    public static Matrix4f matrix(Matrix4fc matrix) {
        Matrix4f converted = new Matrix4f();
        float[] numbers = matrix.get(new float[16]);
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(numbers[i]);
        }
        converted.set(numbers, false);
        return converted;
    }
}

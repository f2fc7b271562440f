package dev.keel.scene;

import dev.keel.reflect.Component;
import dev.keel.reflect.ReflectForeign;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Where an object is, relative to its parent. A point is scaled, then rotated, then moved. */
@Component
@ReflectForeign(
        value = Vector2f.class,
        fields = {"x", "y"},
        tuple = true)
@ReflectForeign(
        value = Vector3f.class,
        fields = {"x", "y", "z"},
        tuple = true)
@ReflectForeign(
        value = Vector4f.class,
        fields = {"x", "y", "z", "w"},
        tuple = true)
@ReflectForeign(
        value = Quaternionf.class,
        fields = {"x", "y", "z", "w"},
        tuple = true)
public final class Transform {
    /** In its parent's space. */
    public Vector3f position = new Vector3f();
    /** About its own origin. */
    public Quaternionf rotation = new Quaternionf();
    /** Along its own axes. */
    public Vector3f scale = new Vector3f(1, 1, 1);

    /** The identity. */
    public Transform() {}

    /** Unrotated and unscaled, at a position. */
    public static Transform at(float x, float y, float z) {
        Transform transform = new Transform();
        transform.position.set(x, y, z);
        return transform;
    }

    /** Takes the values of another, and returns itself. */
    public Transform set(Transform other) {
        position.set(other.position);
        rotation.set(other.rotation);
        scale.set(other.scale);
        return this;
    }
}

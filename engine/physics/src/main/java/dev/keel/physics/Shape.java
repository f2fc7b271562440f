package dev.keel.physics;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Transform;
import org.jspecify.annotations.Nullable;

/** One piece of a {@link RigidBody}. */
@Reflect
public final class Shape {
    /** Where the piece is, relative to the object. */
    public Transform localTransform = new Transform();

    /** Its form. Without one, the piece is left out. */
    public @Nullable Geometry geometry;

    public Shape() {}

    /** Of this form, at its object's origin. */
    public Shape(Geometry geometry) {
        this.geometry = geometry;
    }
}

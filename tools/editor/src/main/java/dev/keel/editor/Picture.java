package dev.keel.editor;

import dev.keel.render.internal.window.Eye;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A view of a world, and its rectangle in the window. */
record Picture(Eye eye, float left, float top, float width, float height) {
    record Ray(Vector3f origin, Vector3f direction) {
        Vector3f at(float distance) {
            return new Vector3f(origin).fma(distance, direction);
        }
    }

    float aspect() {
        return width / height;
    }

    Ray rayThrough(float x, float y) {
        Matrix4f lens = eye.projection(aspect());
        float right = (2 * (x - left) / width - 1) / lens.m00();
        float above = (1 - 2 * (y - top) / height) / lens.m11();
        Vector3f origin = eye.flat() ? new Vector3f(right, above, -eye.near()) : new Vector3f();
        Vector3f direction = eye.flat() ? new Vector3f(0, 0, -1) : new Vector3f(right, above, -1).normalize();
        return new Ray(origin.rotate(eye.rotation()).add(eye.position()), direction.rotate(eye.rotation()));
    }

    /** Where in the window a point is shown, if it is. */
    Optional<Vector2f> locate(Vector3fc point) {
        Vector4f clip = new Vector4f(point, 1).mul(eye.view()).mul(eye.projection(aspect()));
        return Math.abs(clip.x) < clip.w && Math.abs(clip.y) < clip.w
                ? Optional.of(new Vector2f(
                        left + width * (1 + clip.x / clip.w) / 2, top + height * (1 - clip.y / clip.w) / 2))
                : Optional.empty();
    }
}

package dev.keel.physics.internal;

import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.RotatedTranslatedShape;
import com.github.stephengold.joltjni.ShapeRefC;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A character's checked measurements. */
final class UprightCapsule {
    static final float MIN_RADIUS = 0.01f;
    static final int MAX_SIZE = 100;
    private static final float MAX_PADDING = 0.02f;

    final Vector3fc up;
    final float radius;
    final float halfHeight;

    /** The gap that Jolt keeps between its shape and bodies. Shape and gap together have the given radius. */
    final float padding;

    UprightCapsule(String path, Vector3fc up, float radius, float halfHeight) {
        if (!(radius >= MIN_RADIUS && radius <= MAX_SIZE)) {
            throw new RefusedValue(
                    path + ".radius",
                    radius + " is not a character's radius",
                    "give a number of metres from " + MIN_RADIUS + " to " + MAX_SIZE);
        }
        if (!(halfHeight >= 0 && halfHeight <= MAX_SIZE)) {
            throw new RefusedValue(
                    path + ".halfHeight",
                    halfHeight + " is not a character's half height",
                    "give a number of metres from 0 to " + MAX_SIZE);
        }
        this.up = up;
        this.radius = radius;
        this.halfHeight = Solid.straightPart(path, halfHeight, 1);
        this.padding = Math.min(MAX_PADDING, radius / 4);
    }

    /** The capsule without its padding, standing on the origin. Jolt lifts it by the padding. The caller closes it. */
    ShapeRefC newShape() {
        float core = radius - padding;
        return new RotatedTranslatedShape(
                        Vectors.toJolt(along(halfHeight + core)),
                        Vectors.toJolt(new Quaternionf().rotationTo(new Vector3f(0, 1, 0), up)),
                        new CapsuleShape(halfHeight, core))
                .toRefC();
    }

    Vector3f along(float height) {
        return up.mul(height, new Vector3f());
    }
}

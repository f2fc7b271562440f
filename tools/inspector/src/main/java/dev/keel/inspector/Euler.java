package dev.keel.inspector;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Rotations as degrees about X, Y and Z. As with a scene's {@code $degrees}, Z turns first, then X, then Y. */
final class Euler {
    /** Nearer than this to straight up or down, a float's rounding outweighs what tells Y from Z. */
    private static final double LOCKED = 1e-4;

    private Euler() {}

    static Quaternionf toRotation(Vector3fc degrees) {
        Quaterniond rotation = new Quaterniond()
                .rotationYXZ(Math.toRadians(degrees.y()), Math.toRadians(degrees.x()), Math.toRadians(degrees.z()));
        return new Quaternionf(tidy(rotation.x), tidy(rotation.y), tidy(rotation.z), tidy(rotation.w));
    }

    /** So that a half turn is saved as 0 and not as 6.1E-17. */
    private static float tidy(double part) {
        return Math.abs(part) < 1e-12 ? 0 : (float) part;
    }

    /** Of all the angles that give this rotation, those nearest to {@code near}, so that they never jump as it turns. */
    static Vector3f toDegrees(Quaternionfc rotation, Vector3fc near) {
        Quaterniond unit = new Quaterniond(rotation);
        if (!(unit.lengthSquared() > 0 && unit.isFinite())) {
            return new Vector3f();
        }
        Matrix3d m = new Matrix3d().set(unit.normalize());
        double level = Math.hypot(m.m01, m.m11);
        double x = Math.toDegrees(Math.atan2(-m.m21, level));
        if (level < LOCKED) {
            double y = Math.toDegrees(Math.atan2(-m.m02, m.m00)) + Math.signum(x) * near.z();
            return nearest(x, y, near.z(), near);
        }
        double y = Math.toDegrees(Math.atan2(m.m20, m.m22));
        double z = Math.toDegrees(Math.atan2(m.m01, m.m11));
        Vector3f upright = nearest(x, y, z, near);
        Vector3f flipped = nearest(180 - x, y + 180, z + 180, near);
        return flipped.distanceSquared(near) < upright.distanceSquared(near) ? flipped : upright;
    }

    private static Vector3f nearest(double x, double y, double z, Vector3fc near) {
        return new Vector3f(nearest(x, near.x()), nearest(y, near.y()), nearest(z, near.z()));
    }

    private static float nearest(double degrees, float near) {
        double turned = degrees + 360 * Math.rint((near - degrees) / 360);
        return (float) (Math.rint(turned * 1e4) / 1e4) + 0f;
    }
}

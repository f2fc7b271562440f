package dev.keel.physics.internal;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** What Jolt may be given. Each check throws {@link RefusedValue}, and is written so that NaN fails it. */
public final class Limits {
    public static final int MAX_BODIES = 65_536;

    /** Pairs of shapes that touch, of which one is awake. */
    static final int MAX_CONTACTS = 65_536;

    static final int MAX_NEAR_PAIRS = 4 * MAX_CONTACTS;
    static final int MAX_LAYER_COMBINATIONS = 256;
    static final int MAX_TRIANGLES = 1_000_000;

    /** Metres a second. */
    static final int MAX_SPEED = 500;

    /** Metres from the origin along an axis. Floats are 8 mm apart out there. */
    static final int MAX_COORDINATE = 100_000;

    static final int MAX_SIZE = 10_000;
    static final int MAX_GRAVITY = 10_000;
    static final int MAX_STEP_SECONDS = 60;

    /** Jolt divides by a step, so a shorter one is not made. */
    public static final float MIN_STEP_SECONDS = 1e-6f;

    /** Far past what is simulated, and far from what would overflow. */
    private static final float MAX_AMOUNT = 1e12f;

    /** Thinner shapes are thickened to this, since Jolt divides by their volume. */
    private static final float MIN_SIZE = 1e-4f;

    private Limits() {}

    public static void checkPosition(String path, Vector3fc position) {
        if (!isInRange(position)) {
            throw new RefusedValue(
                    path,
                    "the position " + show(position) + " is outside the range of physics",
                    "keep each coordinate between -" + MAX_COORDINATE + " and " + MAX_COORDINATE);
        }
    }

    public static boolean isInRange(Vector3fc position) {
        return isWithin(position, MAX_COORDINATE);
    }

    public static void checkRotation(String path, Quaternionfc rotation) {
        float lengthSquared = rotation.lengthSquared();
        if (!(lengthSquared > 1e-12f && lengthSquared < 1e12f)) {
            throw new RefusedValue(
                    path,
                    "[" + rotation.x() + ", " + rotation.y() + ", " + rotation.z() + ", " + rotation.w()
                            + "] is not a rotation",
                    "give a quaternion of length 1, such as [0, 0, 0, 1]");
        }
    }

    public static void checkScale(String path, Vector3fc scale) {
        if (!scale.isFinite() || scale.x() == 0 || scale.y() == 0 || scale.z() == 0) {
            throw new RefusedValue(
                    path, "the scale " + show(scale) + " leaves no solid shape", "use finite factors other than 0");
        }
    }

    /** Returns {@code size} times {@code scale}, whose sign is ignored. */
    static float scaledSize(String path, float size, float scale) {
        if (!(size > 0 && Float.isFinite(size))) {
            throw new RefusedValue(path, size + " is not a size", "give a number of metres above 0");
        }
        float scaled = size * Math.abs(scale);
        if (!(scaled <= MAX_SIZE)) {
            throw new RefusedValue(
                    path,
                    "a size of " + scaled + " m, scale included, is too large",
                    "keep it to " + MAX_SIZE + " m, or use several shapes");
        }
        return Math.max(scaled, MIN_SIZE);
    }

    public static boolean isCharacterSize(float radius, float halfHeight) {
        return radius >= UprightCapsule.MIN_RADIUS
                && radius <= UprightCapsule.MAX_SIZE
                && halfHeight >= 0
                && halfHeight <= UprightCapsule.MAX_SIZE;
    }

    public static void checkGravity(String path, Vector3fc gravity) {
        if (!isWithin(gravity, MAX_GRAVITY)) {
            throw new RefusedValue(
                    path,
                    "a gravity of " + show(gravity) + " cannot be simulated",
                    "keep each part between -" + MAX_GRAVITY + " and " + MAX_GRAVITY);
        }
    }

    public static void checkVelocity(String path, Vector3fc velocity) {
        checkAmount(path, velocity, "a velocity");
    }

    public static void checkPush(String path, Vector3fc push) {
        checkAmount(path, push, "a force or impulse");
    }

    private static void checkAmount(String path, Vector3fc amount, String what) {
        if (!isWithin(amount, MAX_AMOUNT)) {
            throw new RefusedValue(
                    path,
                    what + " of " + show(amount) + " cannot be simulated",
                    "give finite numbers below " + MAX_AMOUNT);
        }
    }

    public static void checkStep(float dt) {
        if (!(dt >= 0 && dt <= MAX_STEP_SECONDS)) {
            throw new RefusedValue(
                    "dt",
                    "a step of " + dt + " seconds cannot be simulated",
                    "keep it between 0 and " + MAX_STEP_SECONDS);
        }
    }

    private static boolean isWithin(Vector3fc vector, float bound) {
        return Math.abs(vector.x()) <= bound && Math.abs(vector.y()) <= bound && Math.abs(vector.z()) <= bound;
    }

    public static String show(Vector3fc vector) {
        return "[" + vector.x() + ", " + vector.y() + ", " + vector.z() + "]";
    }
}

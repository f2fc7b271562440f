package dev.keel.physics.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.Quat;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a character presses on a dynamic body.
 *
 * @param direction of length 1
 */
record Shove(JoltBody body, Vector3fc point, Vector3fc direction) {
    /** A body that bore many times its own mass would be driven into what it rests on. */
    private static final float MAX_LOAD = 5;

    /** Level, and no higher than the body's centre, so that a crate slides and does not topple. */
    static Shove sideways(JoltBody body, Vector3fc point, Vector3fc normal, Vector3fc up) {
        float aboveCentre = up.dot(point) - up.dot(Vectors.fromJolt(body.body().getCenterOfMassPosition()));
        return new Shove(
                body,
                new Vector3f(point).fma(-Math.max(0, aboveCentre), up),
                new Vector3f(normal).fma(-up.dot(normal), up).normalize(-1));
    }

    /** Brings the point up to the character's velocity, so that even a feather is not flung. */
    void keepAheadOf(String path, Vector3fc velocity, float mostImpulse) {
        float closing = direction.dot(velocity) - direction.dot(body.velocityAt(point));
        if (closing > 0) {
            strike(path, Math.min(mostImpulse, closing / give()));
        }
    }

    void weigh(String path, float mass, float speedGained) {
        strike(path, Math.min(mass, MAX_LOAD * body.traits().mass()) * speedGained);
    }

    private void strike(String path, float impulse) {
        if (impulse > 0) {
            body.addImpulse(path, direction.mul(impulse, new Vector3f()), point);
        }
    }

    /** The speed that the point gains from a unit impulse, by moving and by turning. */
    private float give() {
        Body solid = body.body();
        MotionProperties motion = solid.getMotionProperties();
        Vector3f torque = Vectors.fromJolt(solid.getCenterOfMassPosition())
                .negate()
                .add(point)
                .cross(direction);
        rotation(solid.getRotation()).mul(rotation(motion.getInertiaRotation())).transformInverse(torque);
        return 1 / body.traits().mass() + torque.mul(torque).dot(Vectors.fromJolt(motion.getInverseInertiaDiagonal()));
    }

    private static Quaternionf rotation(Quat quat) {
        return new Quaternionf(quat.getX(), quat.getY(), quat.getZ(), quat.getW());
    }
}

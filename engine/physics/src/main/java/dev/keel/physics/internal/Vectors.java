package dev.keel.physics.internal;

import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Converts between JOML's vectors and Jolt's, which are plain Java objects too. */
final class Vectors {
    private Vectors() {}

    static Vec3 toJolt(Vector3fc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    static Quat toJolt(Quaternionfc rotation) {
        return new Quat(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    static RVec3 toLocation(Vector3fc position) {
        return new RVec3(position.x(), position.y(), position.z());
    }

    static Vector3f fromJolt(Vec3 vector) {
        return new Vector3f(vector.getX(), vector.getY(), vector.getZ());
    }

    static Vector3f fromJolt(RVec3 location) {
        return new Vector3f(location.x(), location.y(), location.z());
    }
}

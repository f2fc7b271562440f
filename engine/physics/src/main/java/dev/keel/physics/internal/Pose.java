package dev.keel.physics.internal;

import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** A position and a rotation that have passed {@link Limits}. Immutable. */
public final class Pose {
    final Vec3 position;
    final Quat rotation;

    /** Checks the two as the members of the transform at {@code path}. */
    public Pose(String path, Vector3fc position, Quaternionfc rotation) {
        Limits.checkPosition(path + ".position", position);
        Limits.checkRotation(path + ".rotation", rotation);
        this.position = Vectors.toJolt(position);
        // Stored rotations are often only close to unit length.
        this.rotation = Vectors.toJolt(rotation.normalize(new Quaternionf()));
    }
}

package dev.keel.physics;

import dev.keel.ecs.World;
import dev.keel.physics.internal.Pose;
import dev.keel.scene.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How a scene's coordinates become Jolt's, which are in metres: the world's {@link PhysicsSettings}, checked. */
record Space(float metresPerUnit, boolean flat) {
    static final Space METRES = new Space(1, false);
    private static final Bounds SCALE = Bounds.of(PhysicsSettings.class, "metresPerUnit");

    static Space of(World world) {
        PhysicsSettings settings = world.findSingleton(PhysicsSettings.class).orElse(null);
        return settings == null ? METRES : of(world, settings.metresPerUnit, settings.flat);
    }

    static Space of(World world, float metresPerUnit, boolean flat) {
        return new Space(SCALE.check(world, null, metresPerUnit), flat);
    }

    /** A copy of a position or a vector, in metres. */
    Vector3f toJolt(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), flat ? 0 : vector.z()).mul(metresPerUnit);
    }

    /** Turns a position or a vector from metres into units, in place. */
    Vector3f fromJolt(Vector3f vector) {
        return vector.set(vector.x / metresPerUnit, vector.y / metresPerUnit, flat ? 0 : vector.z / metresPerUnit);
    }

    Pose pose(String path, Transform transform) {
        return new Pose(path, toJolt(transform.position), transform.rotation);
    }
}

package dev.keel.physics.internal;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.Shape;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.Vec3;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One convex piece of a body, with its scale applied and its sizes checked. Holds no native memory. Each factory takes
 * the path of the geometry, for errors.
 */
public final class Solid {
    /** Jolt tells which face an edge belongs to only if edges are rounded. Its default, 5 cm, would show. */
    private static final float EDGE_RADIUS = 0.0005f;

    final Pose pose;
    final Supplier<Shape> shape;

    private Solid(Pose pose, Supplier<Shape> shape) {
        this.pose = pose;
        this.shape = shape;
    }

    public static Solid box(String path, Pose pose, Vector3fc halfExtents, Vector3fc scale) {
        String member = path + ".halfExtents";
        float x = Limits.scaledSize(member, halfExtents.x(), scale.x());
        float y = Limits.scaledSize(member, halfExtents.y(), scale.y());
        float z = Limits.scaledSize(member, halfExtents.z(), scale.z());
        float edgeRadius = Math.min(EDGE_RADIUS, Math.min(x, Math.min(y, z)) / 2);
        return new Solid(pose, () -> new BoxShape(new Vec3(x, y, z), edgeRadius));
    }

    public static Solid sphere(String path, Pose pose, float radius, Vector3fc scale) {
        Vector3f factors = scale.absolute(new Vector3f());
        float scaled = Limits.scaledSize(path + ".radius", radius, (factors.x + factors.y + factors.z) / 3);
        return new Solid(pose, () -> new SphereShape(scaled));
    }

    /** A capsule along Y. With no straight part it is a ball. */
    public static Solid capsule(String path, Pose pose, float radius, float halfHeight, Vector3fc scale) {
        Vector3f factors = scale.absolute(new Vector3f());
        float scaledRadius = Limits.scaledSize(path + ".radius", radius, (factors.x + factors.z) / 2);
        float scaledHalfHeight = straightPart(path, halfHeight, factors.y);
        return new Solid(pose, () -> new CapsuleShape(scaledHalfHeight, scaledRadius));
    }

    static float straightPart(String path, float halfHeight, float scale) {
        return Limits.scaledSize(path + ".halfHeight", halfHeight == 0 ? Float.MIN_VALUE : halfHeight, scale);
    }
}

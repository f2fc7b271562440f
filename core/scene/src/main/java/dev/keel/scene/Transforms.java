package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Poses through the tree of parents. Scales multiply axis by axis, so no pose ever has shear. */
public final class Transforms {
    private Transforms() {}

    /**
     * Puts an entity's pose in world space into {@code dest}. An entity without a transform is where its parent is. This
     * is always current, and visits every ancestor; for many entities, use {@link WorldTransforms}.
     */
    public static Transform inWorld(World world, Entity entity, Transform dest) {
        Deque<Entity> rootFirst = new ArrayDeque<>();
        for (Entity at = entity; at != null; at = world.parent(at)) {
            if (world.has(at, Transform.class)) {
                rootFirst.push(at);
            }
        }
        dest.set(rootFirst.isEmpty() ? new Transform() : world.read(rootFirst.pop(), Transform.class));
        rootFirst.forEach(child -> descend(dest, world, child, world.read(child, Transform.class)));
        return dest;
    }

    /** Turns a parent's pose into its child's. */
    static void descend(Transform pose, World world, Entity child, Transform local) {
        if (!world.has(child, IgnoreParent.class)) {
            compose(pose, local, pose);
            return;
        }
        IgnoreParent ignored = world.read(child, IgnoreParent.class);
        Transform offset = compose(ignored.forOffset(pose), local, new Transform());
        compose(ignored.forShape(pose), local, pose).position.set(offset.position);
    }

    /** Puts into {@code dest}, which may be either of the others, the pose of a child in its parent's space. */
    public static Transform compose(Transform parent, Transform local, Transform dest) {
        Quaternionf turn = unit(parent.rotation);
        Vector3f position =
                new Vector3f(local.position).mul(parent.scale).rotate(turn).add(parent.position);
        dest.scale.set(new Vector3f(parent.scale).mul(local.scale));
        dest.rotation.set(turn.mul(local.rotation));
        dest.position.set(position);
        return dest;
    }

    /** Puts into {@code dest} the transform that gives an entity this pose in world space. */
    public static Transform toLocal(World world, Entity entity, Transform worldPose, Transform dest) {
        Entity parent = world.parent(entity);
        if (parent == null) {
            return dest.set(worldPose);
        }
        Transform space = inWorld(world, parent, new Transform());
        if (!world.has(entity, IgnoreParent.class)) {
            return relativeTo(space, worldPose, dest);
        }
        IgnoreParent ignored = world.read(entity, IgnoreParent.class);
        Transform offset = relativeTo(ignored.forOffset(space), worldPose, new Transform());
        relativeTo(ignored.forShape(space), worldPose, dest).position.set(offset.position);
        return dest;
    }

    private static Transform relativeTo(Transform space, Transform worldPose, Transform dest) {
        Quaternionf back = unit(space.rotation).conjugate();
        Vector3f shrink = new Vector3f(inverse(space.scale.x), inverse(space.scale.y), inverse(space.scale.z));
        dest.set(worldPose);
        dest.position.sub(space.position).rotate(back).mul(shrink);
        dest.rotation.premul(back);
        dest.scale.mul(shrink);
        return dest;
    }

    /** Whether a quaternion means a rotation: it is finite, and not zero. */
    @Internal
    public static boolean isRotation(Quaternionfc quaternion) {
        double lengthSquared = lengthSquared(quaternion);
        return lengthSquared > 0 && Double.isFinite(lengthSquared);
    }

    /**
     * A copy of length 1, since files hold rotations of only roughly that. What is {@linkplain #isRotation no rotation}
     * gives the identity, so that it spreads no NaN.
     */
    public static Quaternionf unit(Quaternionfc rotation) {
        Quaternionf unit = new Quaternionf();
        if (isRotation(rotation)) {
            double shrink = 1 / Math.sqrt(lengthSquared(rotation));
            unit.set(
                    (float) (rotation.x() * shrink),
                    (float) (rotation.y() * shrink),
                    (float) (rotation.z() * shrink),
                    (float) (rotation.w() * shrink));
        }
        return unit;
    }

    /** In doubles, where the squares of any floats fit. */
    private static double lengthSquared(Quaternionfc q) {
        return (double) q.x() * q.x() + (double) q.y() * q.y() + (double) q.z() * q.z() + (double) q.w() * q.w();
    }

    private static float inverse(float scale) {
        return scale == 0 ? 0 : 1 / scale;
    }
}

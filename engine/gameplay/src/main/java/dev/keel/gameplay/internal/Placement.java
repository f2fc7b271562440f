package dev.keel.gameplay.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.scene.Faults;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.scene.Up;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Reads and writes where an object stands and which way it faces, in world space, whatever its parent. */
public final class Placement {
    /** In radians. Less is rounding, and writing it would mark the transform as changed on every tick. */
    private static final float FACING_TOLERANCE = 1e-5f;

    private final World world;
    private final Entity entity;
    private final Up up;
    private final Transform pose;

    public Placement(World world, Entity entity) {
        this.world = world;
        this.entity = entity;
        up = Stage.of(world).up;
        // Not from the cache: motors and the camera move objects, and read them again, within one phase.
        pose = Transforms.inWorld(world, entity, new Transform());
        if (!Transforms.isRotation(pose.rotation)) {
            report(
                    "Transform.rotation",
                    "this is not a rotation",
                    "give a quaternion of length 1, such as [0, 0, 0, 1]");
        }
        pose.rotation.set(Transforms.unit(pose.rotation));
        if (!isUsable()) {
            report("Transform.position", "this position is not finite", "give three numbers");
        }
    }

    private void report(String path, String cause, String fix) {
        Faults.reportOnce(world, entity, path, Problem.error(cause).withFix(fix));
    }

    public boolean isUsable() {
        return pose.position.isFinite();
    }

    public Vector3fc position() {
        return pose.position;
    }

    /** The level direction that is {@code yaw} radians to the left of the way the object faces. */
    public Vector3f heading(float yaw) {
        Vector3f facing = up.forward().rotate(pose.rotation, new Vector3f());
        facing.fma(-facing.dot(up.up()), up.up());
        if (facing.lengthSquared() < 1e-6f) {
            facing.set(up.forward());
        }
        return facing.normalize().rotate(turn(yaw));
    }

    public void moveTo(Vector3fc position) {
        pose.position.set(position);
        Transform local = local();
        if (local.position.isFinite()) {
            store(stored -> stored.position.set(local.position));
        }
    }

    public Quaternionfc rotation() {
        return pose.rotation;
    }

    /** Turns it to face a level direction, by at most {@code limit} radians. Returns how far to the left it turned. */
    public float turnTowards(Vector3fc direction, float limit) {
        Vector3f ahead = heading(0);
        float wanted =
                (float) Math.atan2(direction.dot(up.up().cross(ahead, new Vector3f())), direction.dot(ahead) + 0.0);
        float yaw = Math.abs(wanted) < FACING_TOLERANCE ? 0 : Math.max(-limit, Math.min(limit, wanted));
        turnLeft(yaw);
        return yaw;
    }

    public void turnLeft(float yaw) {
        if (yaw != 0) {
            pose.rotation.premul(turn(yaw)).normalize();
            Transform local = local();
            store(stored -> stored.rotation.set(local.rotation));
        }
    }

    private Transform local() {
        return Transforms.toLocal(world, entity, pose, new Transform());
    }

    private void store(Consumer<Transform> edit) {
        if (!world.has(entity, Transform.class)) {
            world.set(entity, new Transform());
        }
        world.modify(entity, Transform.class, edit);
    }

    private Quaternionf turn(float yaw) {
        return new Quaternionf().rotationAxis(yaw, up.up());
    }
}

package dev.keel.gameplay;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a motor stood on at the end of a tick. It goes by transforms and not by velocities, so a platform carries its
 * rider whatever moves it: physics, a script, an effect or a parent.
 *
 * @param pose the platform's, in world space
 * @param feet the rider's, in world space
 * @param position the rider's own, which tells a teleport from a move of its parent
 */
@Reflect
record Ride(Entity platform, Transform pose, Vector3f feet, Vector3f position) {
    /**
     * What a platform has done since.
     *
     * @param target where the feet now belong
     * @param yaw radians to the left
     */
    record Carry(Vector3fc target, float yaw) {}

    static Ride on(World world, Entity platform, Entity rider, Vector3fc feet) {
        return new Ride(platform, poseOf(world, platform), new Vector3f(feet), positionOf(world, rider));
    }

    /** Null if the platform is still or gone, or if either was teleported: the platform by more than {@code most}. */
    @Nullable
    Carry carry(World world, Entity rider, Vector3fc up, float most) {
        if (!world.isAlive(platform)
                || !world.isEnabled(platform)
                || !positionOf(world, rider).equals(position)) {
            return null;
        }
        Transform now = poseOf(world, platform);
        if (now.position.equals(pose.position) && now.rotation.equals(pose.rotation)) {
            return null;
        }
        Quaternionf turn =
                Transforms.unit(now.rotation).mul(Transforms.unit(pose.rotation).conjugate());
        Vector3f target = feet.sub(pose.position, new Vector3f()).rotate(turn).add(now.position);
        double yaw = Math.IEEEremainder(2 * Math.atan2(up.dot(turn.x, turn.y, turn.z), turn.w), 2 * Math.PI);
        return target.distance(feet) <= most ? new Carry(target, (float) yaw) : null;
    }

    private static Transform poseOf(World world, Entity entity) {
        return Transforms.inWorld(world, entity, new Transform());
    }

    private static Vector3f positionOf(World world, Entity entity) {
        return world.has(entity, Transform.class) ? world.read(entity, Transform.class).position : new Vector3f();
    }
}

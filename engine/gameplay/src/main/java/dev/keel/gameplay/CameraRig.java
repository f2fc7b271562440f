package dev.keel.gameplay;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.physics.Physics;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import org.joml.Matrix3f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns and places the {@link View} as the player's {@link Camera} says. Keeps nothing between calls. */
final class CameraRig {
    private static final float MAX_PITCH = (float) Math.toRadians(85);
    private static final float OVERHEAD_MARGIN = (float) Math.toRadians(2);
    private static final float OVERVIEW_PITCH = (float) Math.toRadians(30);
    private static final float MIN_OVERVIEW_DISTANCE = 10;

    /** Room for a renderer's near plane. */
    private static final float EYE_RADIUS = 0.2f;

    private static final float CHEST_HEIGHT = 1;

    private final World world;
    private final View view;
    private final Up up;
    private final @Nullable Entity player;
    private final boolean hasCamera;
    private final CameraMode mode;

    CameraRig(World world, View view) {
        this.world = world;
        this.view = view;
        Stage stage = Stage.of(world);
        up = stage.up;
        player = stage.player != null && world.isAlive(stage.player) ? stage.player : null;
        hasCamera = player != null && world.has(player, Camera.class);
        mode = player != null && hasCamera ? usableMode(world, player) : new ThirdPerson();
    }

    private static CameraMode usableMode(World world, Entity player) {
        CameraMode mode = world.read(player, Camera.class).parameter;
        return Settings.areUsable(world, player, "Camera.parameter", mode) ? mode : new ThirdPerson();
    }

    /** Gives a new view its first place. Returns false if there is nothing to look at yet. */
    boolean placeFirst() {
        if (player == null) {
            return overlookScene();
        }
        Placement placement = new Placement(world, player);
        if (mode instanceof FreeCamera && placement.isUsable()) {
            orbit(player, placement, new ThirdPerson());
        }
        follow(0);
        return true;
    }

    void look(Vector2fc degrees) {
        if (player == null) {
            return;
        }
        view.yaw = (float) Math.IEEEremainder(view.yaw - Math.toRadians(degrees.x()), 2 * Math.PI);
        view.pitch += (float) Math.toRadians(degrees.y());
        // Only a third-person camera circles a standing player.
        if (view.yaw != 0 && (!hasCamera || mode instanceof FirstPerson)) {
            turnPlayer(new Placement(world, player));
        }
    }

    /** Turns the player to face the way of the view, unless the view flies free. */
    void turnPlayer(Placement placement) {
        if (!(mode instanceof FreeCamera)) {
            placement.turnLeft(view.yaw);
            view.yaw = 0;
        }
    }

    /** What of the input is meant for the player's motor. */
    Orders playerOrders() {
        Orders orders = Orders.of(Input.of(world));
        return mode instanceof FreeCamera ? orders.withoutMoving() : orders;
    }

    void follow(float dt) {
        if (player == null) {
            return;
        }
        Placement placement = new Placement(world, player);
        if (!placement.isUsable()) {
            return;
        }
        view.fov = mode.fov;
        view.pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, view.pitch));
        if (mode instanceof ThirdPerson offsets) {
            orbit(player, placement, offsets);
            return;
        }
        Vector3f heading = placement.heading(view.yaw);
        Vector3f gaze = aim(heading, view.pitch);
        if (mode instanceof FirstPerson head) {
            view.eye.set(placement.position()).fma(head.verticalOffset, up.up());
        } else if (mode instanceof FreeCamera free) {
            view.eye.fma(free.speed * dt, Orders.of(Input.of(world)).direction(gaze, leftOf(heading)));
        }
    }

    /** The eye swings about the feet on an arm of the two offsets, and looks at a point above them. */
    private void orbit(Entity player, Placement placement, ThirdPerson offsets) {
        // A negative horizontal offset puts the eye in front, looking back.
        float back = Math.abs(offsets.horizontalOffset);
        Vector3f heading = placement.heading(view.yaw).mul(offsets.horizontalOffset < 0 ? -1 : 1);
        float height = offsets.verticalOffset;
        Vector3f target = new Vector3f(placement.position()).fma(height, up.up());
        if (back == 0) {
            aim(heading, view.pitch);
            view.eye.set(target);
            return;
        }
        // Past the vertical, the eye would be on the other side and the picture upside down.
        float overhead = Math.max(0, (float) Math.atan2(back, Math.abs(height)) - OVERHEAD_MARGIN);
        view.pitch = height < 0 ? Math.max(view.pitch, -overhead) : Math.min(view.pitch, overhead);
        float cos = (float) Math.cos(view.pitch);
        float sin = (float) Math.sin(view.pitch);
        float behind = back * cos - height * sin;
        float above = back * sin + height * cos - height;
        aim(heading, (float) Math.atan2(above, behind));
        Vector3f wanted = new Vector3f(target).fma(-behind, heading).fma(above, up.up());
        // The target itself may be in a low ceiling, so the way to the eye starts inside the player.
        Vector3f chest =
                new Vector3f(placement.position()).fma(Math.max(EYE_RADIUS, Math.min(height, CHEST_HEIGHT)), up.up());
        view.eye.set(asFarAsClear(player, asFarAsClear(player, chest, target), wanted));
    }

    private Vector3fc asFarAsClear(Entity player, Vector3fc from, Vector3fc to) {
        float clear = world.findSingleton(Physics.class)
                .map(physics -> physics.sweepSphere(from, to, EYE_RADIUS, player))
                .orElse(1f);
        return clear == 1 ? to : from.lerp(to, clear, new Vector3f());
    }

    private boolean overlookScene() {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        world.forEach((Entity entity, @In Transform transform) -> {
            if (world.parent(entity) == null && Float.isFinite(transform.position.lengthSquared())) {
                min.min(transform.position);
                max.max(transform.position);
            }
        });
        if (!min.isFinite()) {
            return false;
        }
        float distance = Math.max(MIN_OVERVIEW_DISTANCE, Math.min(min.distance(max), Settings.MAX_MAGNITUDE));
        view.eye.set(min).lerp(max, 0.5f).fma(-distance, aim(up.forward(), OVERVIEW_PITCH));
        return true;
    }

    /** Points the view along a level heading, tilted down by {@code pitch}, and returns that direction. */
    private Vector3f aim(Vector3fc heading, float pitch) {
        Matrix3f level = new Matrix3f(leftOf(heading).negate(), up.up(), heading.negate(new Vector3f()));
        view.rotation.setFromNormalized(level).rotateX(-pitch).normalize();
        return view.rotation.transform(new Vector3f(0, 0, -1));
    }

    private Vector3f leftOf(Vector3fc heading) {
        return up.up().cross(heading, new Vector3f());
    }
}

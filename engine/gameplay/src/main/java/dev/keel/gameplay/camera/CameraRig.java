package dev.keel.gameplay.camera;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.internal.Orders;
import dev.keel.gameplay.internal.Placement;
import dev.keel.gameplay.internal.Settings;
import dev.keel.physics.Physics;
import dev.keel.physics.QueryFilter;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Stage;
import dev.keel.scene.Up;
import org.joml.Matrix3f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns and places a {@link View} that follows a character. Lasts for one call; the view holds the state. */
final class CameraRig {
    private static final float MAX_PITCH = (float) Math.toRadians(85);
    private static final float OVERHEAD_MARGIN = (float) Math.toRadians(2);
    private static final float STEEPEST = (float) Math.toRadians(89);

    /** Room for a renderer's near plane. */
    private static final float EYE_RADIUS = 0.2f;

    private static final float CHEST_HEIGHT = 1;
    private static final float FLYING_SPRINT = 3;

    private final World world;
    private final View view;
    private final Up up;
    private final Entity subject;
    private final Placement placement;
    private final CameraMode mode;

    CameraRig(World world, View view, Entity subject) {
        this.world = world;
        this.view = view;
        this.subject = subject;
        up = Stage.of(world).up;
        placement = new Placement(world, subject);
        CameraMode own = modeOf(world, subject);
        mode = view.flying && !(own instanceof FreeCamera) ? new FreeCamera() : own;
        mode.fov = own.fov;
    }

    /** A copy of the object's mode, or the default if it has no usable one. */
    static CameraMode modeOf(World world, Entity entity) {
        if (!world.has(entity, Camera.class)) {
            return new ThirdPerson();
        }
        CameraMode mode = world.read(entity, Camera.class).parameter;
        return Settings.areUsable(world, entity, "Camera.parameter", mode) ? mode : new ThirdPerson();
    }

    /** A free camera starts where a third-person one would. */
    void placeFirst() {
        if (mode instanceof FreeCamera && placement.isUsable()) {
            orbit(new ThirdPerson(), 0);
        }
    }

    void look(Vector2fc degrees) {
        view.yaw = (float) Math.IEEEremainder(view.yaw - Math.toRadians(degrees.x()), 2 * Math.PI);
        view.pitch = clamp(view.pitch + (float) Math.toRadians(degrees.y()), MAX_PITCH);
        // Only a third-person camera circles a standing player.
        boolean isOwnCamera = world.has(subject, Camera.class) && subject.equals(view.shownCamera());
        if (!(mode instanceof FreeCamera) && !ignoresFacing() && (!isOwnCamera || mode instanceof FirstPerson)) {
            faceTheView();
        }
    }

    /** Turns a player that walks by the input: to face the view, or the way that it goes. */
    void turnMovingPlayer(boolean viewFollowsLook) {
        Motor motor = world.get(subject, Motor.class);
        Clock clock = world.clockOf(subject);
        if (!motor.isMoving || !clock.isTicking() || mode instanceof FreeCamera || !placement.isUsable()) {
            return;
        }
        boolean strafes = viewFollowsLook && !(mode instanceof ThirdPerson behind && !behind.strafes);
        Vector3f heading = view.heading();
        if (!motor.obeysInput || heading == null) {
            return;
        }
        if (strafes) {
            faceTheView();
            return;
        }
        Vector3fc wish =
                Orders.of(Input.of(world), heading, leftOf(up, heading)).direction();
        if (wish.lengthSquared() > 0) {
            float turned = placement.turnTowards(wish, (float) Math.toRadians(motor.turnSpeed) * clock.dt());
            view.yaw -= viewFollowsLook ? turned : 0;
        }
    }

    private void faceTheView() {
        placement.turnLeft(view.yaw);
        view.yaw = 0;
    }

    /** Null if the move actions fly the view. */
    @Nullable
    Vector3f walkingHeading() {
        return mode instanceof FreeCamera ? null : heading();
    }

    private Vector3f heading() {
        Vector3fc axis = up.up();
        return ignoresFacing()
                ? up.forward().rotateAxis(view.yaw, axis.x(), axis.y(), axis.z(), new Vector3f())
                : placement.heading(view.yaw);
    }

    /** A view that turned with a rolling ball would spin, and one from the side must stay there. */
    private boolean ignoresFacing() {
        return Settings.isFlat(world) || (world.has(subject, RigidBody.class) && !world.has(subject, Motor.class));
    }

    void follow(float dt) {
        if (!placement.isUsable()) {
            return;
        }
        view.fov = mode.fov;
        if (mode instanceof ThirdPerson offsets) {
            orbit(offsets, dt);
            return;
        }
        Vector3f heading = heading();
        aim(view, up, heading, view.pitch);
        if (mode instanceof FirstPerson head) {
            view.eye.set(placement.position()).fma(head.verticalOffset, up.up());
        } else if (mode instanceof FreeCamera free && Director.isPlayer(world, subject)) {
            Orders orders = Orders.of(Input.of(world), view.forward(), leftOf(up, heading));
            float speed = free.speed * orders.throttle() * (orders.sprints() ? FLYING_SPRINT : 1);
            view.eye.fma(speed * dt, orders.direction());
        }
    }

    /** The eye swings about the feet on an arm of the two offsets, and looks at a point above them. */
    private void orbit(ThirdPerson offsets, float dt) {
        // A negative horizontal offset puts the eye in front, looking back.
        float back = Math.abs(offsets.horizontalOffset);
        Vector3f heading = heading().mul(offsets.horizontalOffset < 0 ? -1 : 1);
        float height = offsets.verticalOffset;
        Vector3f target = new Vector3f(placement.position()).fma(height, up.up());
        Vector3f wanted = new Vector3f(target);
        float tilt = (float) Math.toRadians(offsets.tilt);
        float pitch = clamp(view.pitch + tilt, MAX_PITCH);
        float lookDown = (float) Math.toRadians(offsets.lookDown);
        if (back == 0) {
            aim(view, up, heading, clamp(pitch + lookDown, STEEPEST));
        } else {
            // Past the vertical, the eye would be on the other side and the picture upside down.
            float overhead = Math.max(0, (float) Math.atan2(back, Math.abs(height)) - OVERHEAD_MARGIN);
            pitch = height < 0 ? Math.max(pitch, -overhead) : Math.min(pitch, overhead);
            float cos = (float) Math.cos(pitch);
            float sin = (float) Math.sin(pitch);
            float behind = back * cos - height * sin;
            float above = back * sin + height * cos - height;
            aim(view, up, heading, clamp((float) Math.atan2(above, behind) + lookDown, STEEPEST));
            wanted.fma(-behind, heading).fma(above, up.up());
        }
        if (pitch != view.pitch + tilt) {
            view.pitch = pitch - tilt;
        }
        // The target itself may be in a low ceiling, so the way to the eye starts inside the player.
        float chest = Math.max(2 * EYE_RADIUS, Math.min(height, CHEST_HEIGHT));
        Vector3f pivot = new Vector3f(placement.position()).fma(chest, up.up());
        pivot.lerp(target, clearPart(pivot, target));
        float arm = pivot.distance(wanted);
        // In at once, since the eye must never be in a wall; out gently, so that passing a post does not jolt it.
        float easing = Math.min(arm, view.shortfall - offsets.returnSpeed * dt);
        view.shortfall = Math.max(arm * (1 - clearPart(pivot, wanted)), easing);
        view.eye.set(view.shortfall > 0 ? wanted.lerp(pivot, view.shortfall / arm) : wanted);
    }

    private float clearPart(Vector3fc from, Vector3fc to) {
        Vector3f way = to.sub(from, new Vector3f());
        QueryFilter walls = QueryFilter.ignoring(subject);
        walls.characters = false;
        return world.findSingleton(Physics.class)
                .filter(physics -> way.isFinite() && !Settings.isFlat(world))
                .map(physics -> physics.sweepSphere(new Vector3f(from), EYE_RADIUS, way, way.length(), walls))
                .map(hit -> hit.distance() / way.length())
                .orElse(1f);
    }

    /** Points a view along a level heading, tilted down by {@code pitch}. */
    static void aim(View view, Up up, Vector3fc heading, float pitch) {
        Matrix3f level = new Matrix3f(leftOf(up, heading).negate(), up.up(), heading.negate(new Vector3f()));
        view.rotation.setFromNormalized(level).rotateX(-pitch).normalize();
    }

    private static Vector3f leftOf(Up up, Vector3fc heading) {
        return up.up().cross(heading, new Vector3f());
    }

    private static float clamp(float value, float limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}

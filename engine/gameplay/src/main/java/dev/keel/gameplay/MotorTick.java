package dev.keel.gameplay;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor.JumpState;
import dev.keel.physics.CharacterBody;
import dev.keel.physics.Physics;
import dev.keel.scene.Stage;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One tick of one {@link Motor}: speed, then jumping and falling, then direction, then the move. */
final class MotorTick {
    private static final String CAPSULE_PATH = "Motor.controllerConfig.capsuleShape";

    /** Rounding in the sum of the ticks must not put off the start of a sprint by one. */
    private static final float RATIO_ROUNDING = 1e-5f;

    private final World world;
    private final Entity entity;
    private final Motor motor;
    private final Physics physics;
    private final Vector3fc up;
    private final float dt;
    private final Placement placement;
    private final boolean isPlayer;

    MotorTick(World world, Entity entity, Motor motor) {
        this.world = world;
        this.entity = entity;
        this.motor = motor;
        physics = Physics.of(world);
        up = Stage.of(world).up.up();
        dt = physics.stepSeconds();
        placement = new Placement(world, entity);
        isPlayer = entity.equals(Stage.of(world).player);
    }

    void run() {
        motor.isMoving = false;
        if (!placement.isUsable() || !Settings.areUsable(world, entity, "Motor", motor)) {
            return;
        }
        Vector3fc start = placement.position();
        Vector3fc end = motor.controllerConfig instanceof CapsuleController controller
                ? moveAmongBodies(physics.character(entity, controller.capsuleShape, CAPSULE_PATH), start)
                : moveThroughBodies(start);
        motor.escapeRequested = false;
        if (end.isFinite() && end.distanceSquared(start) > 0) {
            motor.isMoving = true;
            placement.moveTo(end);
            if (isPlayer) {
                new CameraRig(world, View.of(world)).turnPlayer(placement);
            }
        }
    }

    private Vector3fc moveAmongBodies(CharacterBody body, Vector3fc start) {
        if (!body.place(start)) {
            return start;
        }
        if (motor.escapeRequested) {
            body.escape();
        }
        Vector3f displacement = plan(motor.jumpState == JumpState.IDLE && !body.isGrounded(), body.feet());
        if (motor.jumpState == JumpState.IDLE) {
            body.walk(displacement);
            return body.feet();
        }
        boolean metCeiling = body.fly(displacement);
        if (motor.jumpState == JumpState.RISING && metCeiling) {
            stopVertically(JumpState.FALLING);
        } else if (motor.jumpState == JumpState.FALLING && body.isGrounded()) {
            stopVertically(JumpState.IDLE);
        }
        return body.feet();
    }

    private Vector3fc moveThroughBodies(Vector3fc start) {
        Vector3f end = plan(false, start).add(start);
        // Teleported to below where it took off, it lands where it is.
        float floor = Math.min(motor.launchHeight, up.dot(start));
        float height = up.dot(end);
        if (motor.jumpState == JumpState.FALLING && height <= floor) {
            end.fma(-height, up).fma(floor, up);
            stopVertically(JumpState.IDLE);
        }
        return end;
    }

    /** Applies the orders and gravity to the motor's state, and returns the move that it would like to make. */
    private Vector3f plan(boolean lostFooting, Vector3fc feet) {
        Orders orders = isPlayer ? new CameraRig(world, View.of(world)).playerOrders() : Orders.NONE;
        motor.speedRatio = nextSpeedRatio(orders);
        if (lostFooting) {
            leaveGround(JumpState.FALLING, 0, feet);
        }
        if (motor.jumpState != JumpState.IDLE) {
            motor.verticalSpeed = Math.max(motor.verticalSpeed - physics.gravity() * dt, -Settings.MAX_MAGNITUDE);
            motor.jumpState = motor.verticalSpeed > 0 ? JumpState.RISING : JumpState.FALLING;
        } else if (orders.jumps() && launchSpeed() > 0) {
            leaveGround(JumpState.RISING, launchSpeed(), feet);
        } else {
            motor.verticalSpeed = 0;
            steer(orders);
        }
        float ratio = motor.jumpState == JumpState.IDLE ? motor.speedRatio : motor.airSpeedRatio;
        return motor.direction.mul(motor.moveSpeed * ratio * dt, new Vector3f()).fma(motor.verticalSpeed * dt, up);
    }

    private float nextSpeedRatio(Orders orders) {
        float ratio = motor.speedRatio;
        float walk = motor.maxMoveSpeedRatio;
        float sprint = Math.max(walk, motor.maxSprintSpeedRatio);
        if (!orders.moves()) {
            float slowed = ratio - motor.moveAcceleration * dt;
            return slowed < RATIO_ROUNDING ? 0 : Math.min(slowed, sprint);
        }
        if (ratio < walk - RATIO_ROUNDING) {
            return Math.min(ratio + motor.moveAcceleration * dt, walk);
        }
        float change = motor.sprintAcceleration * dt;
        return Math.max(walk, Math.min(orders.sprints() ? ratio + change : ratio - change, sprint));
    }

    /** With no order to move, the motor coasts the way it was going until it stops. */
    private void steer(Orders orders) {
        if (orders.moves()) {
            Vector3f ahead = placement.heading(View.of(world).yaw);
            motor.direction.set(orders.direction(ahead, up.cross(ahead, new Vector3f())));
        } else if (motor.speedRatio == 0) {
            motor.direction.zero();
        }
    }

    private float launchSpeed() {
        return motor.jumpInitSpeed > 0
                ? motor.jumpInitSpeed
                : (float) Math.sqrt(2.0 * physics.gravity() * motor.jumpHeight);
    }

    private void leaveGround(JumpState state, float verticalSpeed, Vector3fc feet) {
        motor.jumpState = state;
        motor.verticalSpeed = verticalSpeed;
        motor.airSpeedRatio = motor.speedRatio;
        motor.launchHeight = up.dot(feet);
    }

    private void stopVertically(JumpState state) {
        motor.jumpState = state;
        motor.verticalSpeed = 0;
    }
}

package dev.keel.gameplay;

import dev.keel.gameplay.Motor.JumpState;
import dev.keel.gameplay.internal.Orders;
import dev.keel.gameplay.internal.Settings;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The rules of a {@link Motor}'s speed, jumps and steering over one tick. It knows nothing of what is in the way. */
final class Gait {
    /** Rounding in a sum of ticks must not put off the start of a sprint, or cut short a time, by one. */
    private static final float ROUNDING = 1e-5f;

    private final Motor motor;
    private final MotorMemory memory;
    private final Vector3fc up;
    private final float gravity;
    private final float dt;

    /** The part of a velocity that the platform it leaves in this tick has moved it by already. */
    private final Vector3f carried = new Vector3f();

    private boolean jumped;
    private float landingSpeed = -1;

    Gait(Motor motor, Vector3fc up, float gravity, float dt) {
        this.motor = motor;
        memory = motor.memory;
        this.up = up;
        this.gravity = gravity;
        this.dt = dt;
    }

    /**
     * Applies the orders and gravity to the motor's state, and returns the velocity that it would like to have.
     *
     * @param groundVelocity that of what it stood on
     */
    Vector3f plan(Orders orders, boolean isSupported, Vector3fc groundVelocity) {
        motor.speedRatio = nextSpeedRatio(orders);
        if (motor.isGrounded() && !isSupported) {
            leaveGround(0, groundVelocity);
            memory.coyoteSecondsLeft = motor.coyoteTime;
        }
        if (!takeOff(groundVelocity)) {
            if (motor.isGrounded()) {
                motor.verticalSpeed = 0;
                steer(orders);
                approach(memory.shove, new Vector3f(), gravity * dt);
            } else {
                setVerticalSpeed(Math.max(motor.verticalSpeed - gravity * dt, -Settings.MAX_MAGNITUDE));
                steerInAir(orders);
            }
        }
        memory.coyoteSecondsLeft = Math.max(0, memory.coyoteSecondsLeft - dt);
        memory.bufferSecondsLeft = Math.max(0, memory.bufferSecondsLeft - dt);
        Vector3f own =
                motor.isGrounded() ? groundSpeed() : memory.airVelocity.add(memory.inheritedVelocity, new Vector3f());
        return own.add(memory.shove).sub(carried).fma(motor.verticalSpeed, up);
    }

    /** A launch or a jump. Gravity waits for the next tick. */
    private boolean takeOff(Vector3fc groundVelocity) {
        boolean wantsJump = memory.jumpAsked || memory.bufferSecondsLeft > ROUNDING;
        if (memory.jumpAsked) {
            memory.bufferSecondsLeft = motor.jumpBufferTime > 0 ? motor.jumpBufferTime + dt : 0;
            memory.jumpAsked = false;
        }
        float upward = 0;
        Vector3f launch = memory.launch;
        if (launch != null) {
            memory.launch = null;
            upward = launch.dot(up);
            memory.shove.set(launch).fma(-upward, up);
        } else if (wantsJump && (motor.isGrounded() || memory.coyoteSecondsLeft > ROUNDING)) {
            upward =
                    motor.jumpInitSpeed > 0 ? motor.jumpInitSpeed : (float) Math.sqrt(2.0 * gravity * motor.jumpHeight);
            jumped = upward > 0;
        }
        if (upward == 0 || (upward < 0 && motor.isGrounded())) {
            return false;
        }
        if (motor.isGrounded()) {
            leaveGround(upward, groundVelocity);
        } else {
            setVerticalSpeed(upward);
        }
        memory.coyoteSecondsLeft = 0;
        memory.bufferSecondsLeft = 0;
        return true;
    }

    private float nextSpeedRatio(Orders orders) {
        float ratio = motor.speedRatio;
        float top = Math.max(motor.maxMoveSpeedRatio, motor.maxSprintSpeedRatio);
        float slowed = Math.min(ratio - motor.moveAcceleration * dt, top);
        if (!orders.moves()) {
            return slowed < ROUNDING ? 0 : slowed;
        }
        float walk = motor.maxMoveSpeedRatio * orders.throttle();
        float sprint = top * orders.throttle();
        if (ratio < walk - ROUNDING) {
            return Math.min(ratio + motor.moveAcceleration * dt, walk);
        } else if (ratio > sprint) {
            return Math.max(sprint, slowed);
        }
        float change = motor.sprintAcceleration * dt;
        return Math.max(walk, Math.min(orders.sprints() ? ratio + change : ratio - change, sprint));
    }

    /** With no order to move, the motor coasts the way it was going until it stops. */
    private void steer(Orders orders) {
        if (orders.moves()) {
            memory.direction.set(orders.direction());
        } else if (motor.speedRatio == 0) {
            memory.direction.zero();
        }
    }

    /** Holding the way that it flies never slows it. */
    private void steerInAir(Orders orders) {
        if (motor.airControl > 0 && orders.moves()) {
            steer(orders);
            float speed = Math.max(motor.moveSpeed * motor.speedRatio, memory.airVelocity.dot(memory.direction));
            approach(
                    memory.airVelocity,
                    memory.direction.mul(speed, new Vector3f()),
                    motor.airControl * motor.moveAcceleration * motor.moveSpeed * dt);
        }
    }

    private static void approach(Vector3f velocity, Vector3fc target, float most) {
        float gap = velocity.distance(target);
        if (gap <= most) {
            velocity.set(target);
        } else {
            velocity.lerp(target, most / gap);
        }
    }

    private Vector3f groundSpeed() {
        return memory.direction.mul(motor.moveSpeed * motor.speedRatio, new Vector3f());
    }

    /** A sinking platform does not take from a jump, since that feels like a dropped press. */
    private void leaveGround(float upward, Vector3fc groundVelocity) {
        float lift = groundVelocity.dot(up);
        float kept = upward > 0 ? Math.max(0, lift) : lift;
        setVerticalSpeed(upward + kept);
        memory.airVelocity.set(groundSpeed());
        memory.inheritedVelocity.set(groundVelocity).fma(-lift, up);
        carried.set(memory.inheritedVelocity).fma(kept, up);
    }

    private void setVerticalSpeed(float speed) {
        motor.verticalSpeed = speed;
        motor.jumpState = speed > 0 ? JumpState.RISING : JumpState.FALLING;
    }

    void meetCeiling() {
        setVerticalSpeed(0);
    }

    void land() {
        landingSpeed = Math.abs(motor.verticalSpeed);
        motor.jumpState = JumpState.IDLE;
        motor.verticalSpeed = 0;
        memory.coyoteSecondsLeft = 0;
        memory.inheritedVelocity.zero();
    }

    /** Emits the signals of what happened in this tick. */
    void announce() {
        if (jumped) {
            motor.jumped.emit();
        }
        if (landingSpeed >= 0) {
            motor.landed.emit(landingSpeed);
        }
    }
}

package dev.keel.gameplay;

import static dev.keel.gameplay.internal.Settings.MAX_MAGNITUDE;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.gameplay.internal.Placement;
import dev.keel.physics.Capsule;
import dev.keel.physics.Contact;
import dev.keel.physics.Walker;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Makes an object walk, jump and fall. The stage's player obeys the input; any motor obeys {@link #move}, {@link
 * #moveTo} and {@link #jump}.
 *
 * <p>It moves in the physics phase, so a script's change counts in the same tick. It keeps no position of its own: the
 * object's transform is the position of its feet, and setting that teleports it.
 */
@Reflect
public final class Motor extends Behaviour implements Walker {
    /** Metres per second at a speed ratio of 1. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float moveSpeed = 4;

    /** How high it jumps, in metres. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float jumpHeight = 1;

    /** If above 0, the upward speed of a jump in metres per second, in place of {@code jumpHeight}. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float jumpInitSpeed;

    /** The speed ratio that walking reaches. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float maxMoveSpeedRatio = 1;

    /** The speed ratio that sprinting reaches. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float maxSprintSpeedRatio = 2;

    /** How much the speed ratio changes per second when starting and stopping. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float moveAcceleration = 6;

    /** How much the speed ratio changes per second between walking and sprinting. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float sprintAcceleration = 3;

    /** The part of {@code moveAcceleration} with which it can steer in the air. */
    @Range(min = 0, max = 1)
    public float airControl;

    /** For how many seconds after walking off an edge it can still jump. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float coyoteTime;

    /** For how many seconds a jump that was asked for in the air waits for the landing. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float jumpBufferTime;

    /** How fast it turns to face the way that it walks, in degrees per second. */
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float turnSpeed = 720;

    /** Whether the input moves it while it is the player. A cutscene turns this off. */
    public boolean obeysInput = true;

    /** With none it passes through bodies and triggers, and a jump lands at the height it started from. */
    public @Nullable ControllerConfig controllerConfig = new CapsuleController();

    /** It has begun to touch a body or another character, or has entered a trigger. */
    public final Signal<Contact> contact = new Signal<>();

    /** It has stopped touching something, or has left a trigger. */
    public final Signal<Contact> contactEnded = new Signal<>();

    /** It has jumped. */
    public final Signal<Void> jumped = new Signal<>();

    /** It has landed, at this downward speed in metres per second. */
    public final Signal<Float> landed = new Signal<>();

    /** Whether it moved itself in the last tick, up and down included. */
    @State
    public boolean isMoving;

    /** How fast it really went in the last tick, in metres per second: level, and not counting a platform's speed. */
    @State
    public float speed;

    /** The multiple of {@code moveSpeed} that it has got up to. */
    @State
    public float speedRatio;

    /** Whether it stands, rises or falls. */
    @State
    public JumpState jumpState = JumpState.IDLE;

    /** Upward, in metres per second. */
    @State
    public float verticalSpeed;

    /** Whether {@link #move} and {@link #moveTo} sprint. */
    @State
    public boolean sprinting;

    /** Where {@link #moveTo} is taking it; none once it is there. */
    @State
    public @Nullable Vector3f destination;

    @State
    MotorMemory memory = new MotorMemory();

    /** Where a motor is in a jump. */
    @Reflect
    public enum JumpState {
        IDLE,
        RISING,
        FALLING
    }

    public Motor() {}

    /** Whether it stands on something. */
    @Expose
    @ReadOnly
    public boolean isGrounded() {
        return jumpState == JumpState.IDLE;
    }

    /** The object that it stands on. None in the air, or on the ground plane. */
    @Expose
    public @Nullable Entity standingOn() {
        return memory.ride == null ? null : memory.ride.platform();
    }

    /** Whether it is off the ground, rising or falling. */
    @Expose
    @ReadOnly
    public boolean isJumping() {
        return jumpState != JumpState.IDLE;
    }

    /**
     * Walks this way in world space until told otherwise. Up and down are ignored, and a length below 1 is that part of
     * full speed. The player's input comes first.
     */
    @Expose
    public void move(Vector3f direction) {
        memory.wish.set(checked("direction", direction));
        destination = null;
    }

    /** Walks straight to a point in world space, at whatever height, and stops there. It does not find a way round. */
    @Expose
    public void moveTo(Vector3f point) {
        destination = new Vector3f(checked("point", point));
        memory.wish.zero();
    }

    /** Ends a {@link #move} or {@link #moveTo}: it coasts to a stop. */
    @Expose
    public void halt() {
        move(new Vector3f());
    }

    /** Turns at once to face a direction in world space, of which up and down are ignored. */
    @Expose
    public void face(Vector3f direction) {
        new Placement(world(), entity()).turnTowards(checked("direction", direction), Float.MAX_VALUE);
    }

    /** Jumps at its next move if it can, as one press of the action does. */
    @Expose
    public void jump() {
        memory.jumpAsked = true;
    }

    /**
     * Throws it, as a spring or a blow does. The upward part of the velocity replaces its own; the level part comes on
     * top of its walking, and dies away on the ground.
     */
    @Expose
    public void launch(Vector3f velocity) {
        memory.launch = new Vector3f(checked("velocity", velocity));
    }

    /** Puts its feet at a point in world space, at rest. Setting the transform does so too, but keeps its speed. */
    @Expose
    public void teleport(Vector3f point) {
        new Placement(world(), entity()).moveTo(checked("point", point));
        Vector3f wish = memory.wish;
        memory = new MotorMemory();
        memory.wish = wish;
        jumpState = JumpState.IDLE;
        verticalSpeed = 0;
        speedRatio = 0;
    }

    /** If it is trapped inside bodies, its next move starts from the nearest free place. Otherwise does nothing. */
    @Expose
    public void getOffStuckDead() {
        memory.escapeAsked = true;
    }

    private static Vector3f checked(String name, Vector3f vector) {
        if (!(vector.length() <= MAX_MAGNITUDE)) {
            throw new IllegalArgumentException("the %s must be finite and at most %d long, and is [%s, %s, %s]"
                    .formatted(name, MAX_MAGNITUDE, vector.x, vector.y, vector.z));
        }
        return vector;
    }

    @Override
    public Capsule capsule() {
        return controllerConfig instanceof CapsuleController controller ? controller.capsuleShape : new Capsule();
    }

    @Override
    public int layers() {
        return controllerConfig instanceof CapsuleController controller ? controller.layers : 0;
    }

    @Override
    public int collidesWith() {
        return controllerConfig instanceof CapsuleController controller ? controller.collidesWith : 0;
    }

    @Override
    public Signal<Contact> contact() {
        return contact;
    }

    @Override
    public Signal<Contact> contactEnded() {
        return contactEnded;
    }
}

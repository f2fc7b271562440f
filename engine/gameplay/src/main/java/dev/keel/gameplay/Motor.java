package dev.keel.gameplay;

import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Makes an object walk, jump and fall. The stage's player obeys the {@link Input}; any other stands where it lands.
 *
 * <p>It moves in the physics phase, so a script's change counts in the same tick. It keeps no position of its own: the
 * object's transform is the position of its feet, and setting that teleports it.
 */
@Reflect
public final class Motor extends Behaviour {
    /** Metres per second at a speed ratio of 1. */
    @Range(min = 0)
    public float moveSpeed = 4;

    /** How high it jumps, in metres. */
    @Range(min = 0)
    public float jumpHeight = 1;

    /** If above 0, the upward speed of a jump in metres per second, in place of {@code jumpHeight}. */
    @Range(min = 0)
    public float jumpInitSpeed;

    /** The speed ratio that walking reaches. */
    @Range(min = 0)
    public float maxMoveSpeedRatio = 1;

    /** The speed ratio that sprinting reaches. */
    @Range(min = 0)
    public float maxSprintSpeedRatio = 2;

    /** How much the speed ratio changes per second when starting and stopping. */
    @Range(min = 0)
    public float moveAcceleration = 6;

    /** How much the speed ratio changes per second between walking and sprinting. */
    @Range(min = 0)
    public float sprintAcceleration = 3;

    /** With none it passes through bodies, and a jump lands at the height it started from. */
    public @Nullable ControllerConfig controllerConfig = new CapsuleController();

    /** Whether it moved in the last tick, up and down included. */
    @State
    public boolean isMoving;

    /** Whether it stands, rises or falls. */
    @State
    public JumpState jumpState = JumpState.IDLE;

    /** Upward, in metres per second. */
    @State
    public float verticalSpeed;

    @State
    float speedRatio;

    /** The speed ratio on leaving the ground, which holds until landing. */
    @State
    float airSpeedRatio;

    @State
    Vector3f direction = new Vector3f();

    /** Where a motor without a controller lands. */
    @State
    float launchHeight;

    @State
    boolean escapeRequested;

    /** Where a motor is in a jump. */
    @Reflect
    public enum JumpState {
        IDLE,
        RISING,
        FALLING
    }

    public Motor() {}

    /** If it is trapped inside bodies, its next move starts from the nearest free place. Otherwise does nothing. */
    @Expose
    public void getOffStuckDead() {
        escapeRequested = true;
    }
}

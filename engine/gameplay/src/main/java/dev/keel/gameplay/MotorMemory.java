package dev.keel.gameplay;

import dev.keel.reflect.Reflect;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a {@link Motor} carries from one tick to the next, and keeps to itself. Velocities are level. */
@Reflect
final class MotorMemory {
    Vector3f wish = new Vector3f();
    boolean jumpAsked;
    boolean escapeAsked;

    @Nullable
    Vector3f launch;

    @Nullable
    Ride ride;

    Vector3f direction = new Vector3f();

    /** Its own velocity on leaving the ground, which only air control changes. */
    Vector3f airVelocity = new Vector3f();

    /** That of the platform it left, until it lands. */
    Vector3f inheritedVelocity = new Vector3f();

    /** What is left of a launch. */
    Vector3f shove = new Vector3f();

    float coyoteSecondsLeft;
    float bufferSecondsLeft;

    /** Where a motor without a controller lands. */
    float launchHeight;
}

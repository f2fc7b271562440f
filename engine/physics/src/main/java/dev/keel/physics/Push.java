package dev.keel.physics;

import dev.keel.reflect.Reflect;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A force or an impulse that a body has yet to feel.
 *
 * @param point where it acts, or null for the centre of mass
 */
@Reflect
record Push(Kind kind, Vector3f amount, @Nullable Vector3f point) {
    enum Kind {
        FORCE,
        TORQUE,
        IMPULSE,
        ANGULAR_IMPULSE
    }
}

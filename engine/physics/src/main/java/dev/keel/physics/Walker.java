package dev.keel.physics;

import dev.keel.reflect.Signal;

/**
 * A behaviour that moves its object as a character. Physics keeps an upright capsule standing at the object's position,
 * so that queries find it, it stops bodies and other characters, and it makes contacts and enters triggers.
 */
public interface Walker {
    /** Its size. The object's scale and rotation do not affect it. */
    Capsule capsule();

    /** As {@link RigidBody#layers}. */
    int layers();

    /** As {@link RigidBody#collidesWith}. */
    int collidesWith();

    /** As {@link RigidBody#contact}. */
    Signal<Contact> contact();

    /** As {@link RigidBody#contactEnded}. */
    Signal<Contact> contactEnded();
}

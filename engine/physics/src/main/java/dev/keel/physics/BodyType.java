package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** What moves a {@link RigidBody}. */
@Reflect
public enum BodyType {
    /** Scenery. If its transform changes it is there at once, and pushes nothing on the way. */
    STATIC,

    /** A lift or a door. It follows its transform and its velocity, pushing and carrying; nothing stops it. */
    KINEMATIC,

    /** It falls, collides and is pushed. Physics writes its transform; setting that teleports it. */
    DYNAMIC
}

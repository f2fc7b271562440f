package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** A singleton that gives its world an endless, level floor. All that is below it is solid. */
@Reflect
public final class GroundPlane {
    /** Where the floor is, along the stage's up axis. */
    public float height;
}

package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** A cylinder along Y with round ends; two metres long by default. */
@Reflect
public final class Capsule implements Geometry {
    /** As a body, scaled by the mean of the X and Z factors. */
    public float radius = 0.3f;

    /** Half the length of the straight part. */
    public float halfHeight = 0.7f;

    public Capsule() {}

    /** Of this size. */
    public Capsule(float radius, float halfHeight) {
        this.radius = radius;
        this.halfHeight = halfHeight;
    }
}

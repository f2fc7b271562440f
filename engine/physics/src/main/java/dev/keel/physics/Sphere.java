package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** A ball. As a body it stays round under an uneven scale, and takes the mean of the three factors. */
@Reflect
public final class Sphere implements Geometry {
    /** Half of its width. */
    public float radius = 0.5f;

    public Sphere() {}

    /** Of this radius. */
    public Sphere(float radius) {
        this.radius = radius;
    }
}

package dev.keel.physics;

import dev.keel.reflect.Reflect;
import org.joml.Vector3f;

/** A box; a cube of one metre by default. */
@Reflect
public final class Box implements Geometry {
    /** Half of its size along each axis. */
    public Vector3f halfExtents = new Vector3f(0.5f);

    public Box() {}

    /** With these half extents. */
    public Box(float halfX, float halfY, float halfZ) {
        halfExtents.set(halfX, halfY, halfZ);
    }
}

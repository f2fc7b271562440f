package dev.keel.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The axes of a scene, named by the one that points up. Both are right-handed. */
public enum Up {
    /** An unrotated object faces -Z. */
    Y,
    /** An unrotated object faces -Y, as in Piccolo. */
    Z;

    private static final Vector3fc PLUS_X = new Vector3f(1, 0, 0);
    private static final Vector3fc PLUS_Y = new Vector3f(0, 1, 0);
    private static final Vector3fc PLUS_Z = new Vector3f(0, 0, 1);
    private static final Vector3fc MINUS_X = new Vector3f(-1, 0, 0);
    private static final Vector3fc MINUS_Y = new Vector3f(0, -1, 0);
    private static final Vector3fc MINUS_Z = new Vector3f(0, 0, -1);

    public Vector3fc up() {
        return this == Y ? PLUS_Y : PLUS_Z;
    }

    /** Where an unrotated object faces. */
    public Vector3fc forward() {
        return this == Y ? MINUS_Z : MINUS_Y;
    }

    /** To the left of an unrotated object. */
    public Vector3fc left() {
        return this == Y ? MINUS_X : PLUS_X;
    }
}

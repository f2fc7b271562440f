package dev.keel.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The axes of a scene, named by the one that points up. All are right-handed. */
public enum Up {
    /** An unrotated object faces -Z. */
    Y,
    /** An unrotated object faces -Y, as in Piccolo. */
    Z,
    /** The axes of a screen, as in Orx: X is to the right, Y is down, and an unrotated object faces +Z, into the screen. */
    Y_DOWN;

    private static final Vector3fc PLUS_X = new Vector3f(1, 0, 0);
    private static final Vector3fc PLUS_Y = new Vector3f(0, 1, 0);
    private static final Vector3fc PLUS_Z = new Vector3f(0, 0, 1);
    private static final Vector3fc MINUS_X = new Vector3f(-1, 0, 0);
    private static final Vector3fc MINUS_Y = new Vector3f(0, -1, 0);
    private static final Vector3fc MINUS_Z = new Vector3f(0, 0, -1);

    /** The direction, of length 1. */
    public Vector3fc up() {
        return switch (this) {
            case Y -> PLUS_Y;
            case Z -> PLUS_Z;
            case Y_DOWN -> MINUS_Y;
        };
    }

    /** Where an unrotated object faces. */
    public Vector3fc forward() {
        return switch (this) {
            case Y -> MINUS_Z;
            case Z -> MINUS_Y;
            case Y_DOWN -> PLUS_Z;
        };
    }

    /** To the left of an unrotated object. */
    public Vector3fc left() {
        return this == Z ? PLUS_X : MINUS_X;
    }
}

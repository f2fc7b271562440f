package dev.keel.gameplay;

import dev.keel.reflect.Reflect;

/** Flies through everything. The move actions steer the view, and leave the player where it is. */
@Reflect
public final class FreeCamera extends CameraMode {
    /** In metres per second. */
    public float speed = 5;

    public FreeCamera() {}
}

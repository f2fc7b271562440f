package dev.keel.gameplay.camera;

import dev.keel.gameplay.internal.Settings;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** Flies through everything. The move actions steer the view, and leave the player where it is. */
@Reflect
public final class FreeCamera extends CameraMode {
    /** In metres per second. */
    @Range(min = 0, max = Settings.MAX_MAGNITUDE)
    public float speed = 5;

    public FreeCamera() {}
}

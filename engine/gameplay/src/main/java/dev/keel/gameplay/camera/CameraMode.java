package dev.keel.gameplay.camera;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** A kind of {@link Camera}. */
@Reflect
public abstract sealed class CameraMode permits ThirdPerson, FirstPerson, FreeCamera {
    static final float DEFAULT_FOV = 70;
    static final float MIN_FOV = 1;
    static final float MAX_FOV = 179;

    /** The horizontal field of view, in degrees. */
    @Range(min = MIN_FOV, max = MAX_FOV)
    public float fov = DEFAULT_FOV;

    CameraMode() {}
}

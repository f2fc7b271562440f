package dev.keel.gameplay.camera;

import dev.keel.gameplay.internal.Settings;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** Looks out from the player. */
@Reflect
public final class FirstPerson extends CameraMode {
    /** How far the eye is above the player's feet, in metres. */
    @Range(min = -Settings.MAX_MAGNITUDE, max = Settings.MAX_MAGNITUDE)
    public float verticalOffset = 1.7f;

    public FirstPerson() {}
}

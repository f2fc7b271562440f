package dev.keel.gameplay.camera;

import dev.keel.gameplay.internal.Settings;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** Looks at the player from behind, and moves closer when a body is in the way. */
@Reflect
public final class ThirdPerson extends CameraMode {
    /** How far the eye is behind the player, in metres. */
    @Range(min = -Settings.MAX_MAGNITUDE, max = Settings.MAX_MAGNITUDE)
    public float horizontalOffset = 4;

    /** How far the eye, and the point it looks at, are above the player's feet. */
    @Range(min = -Settings.MAX_MAGNITUDE, max = Settings.MAX_MAGNITUDE)
    public float verticalOffset = 1.5f;

    /** How far the eye is swung up about the player before any looking, in degrees. */
    @Range(min = -85, max = 85)
    public float tilt;

    /** How far the view is turned down while the eye stays, in degrees. It moves the player up the picture. */
    @Range(min = -45, max = 45)
    public float lookDown;

    /** How fast the eye moves back out once a body is no longer in the way, in metres per second. */
    @Range(min = 0, max = Settings.MAX_MAGNITUDE)
    public float returnSpeed = 10;

    /** Whether a moving player faces the way of the view. If not, it turns to face the way that it walks. */
    public boolean strafes = true;

    public ThirdPerson() {}
}

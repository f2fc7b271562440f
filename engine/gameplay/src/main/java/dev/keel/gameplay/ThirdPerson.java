package dev.keel.gameplay;

import dev.keel.reflect.Reflect;

/** Looks at the player from behind, and moves closer when a body is in the way. */
@Reflect
public final class ThirdPerson extends CameraMode {
    /** How far the eye is behind the player, in metres. */
    public float horizontalOffset = 4;

    /** How far the eye, and the point it looks at, are above the player's feet. */
    public float verticalOffset = 1.5f;

    public ThirdPerson() {}
}

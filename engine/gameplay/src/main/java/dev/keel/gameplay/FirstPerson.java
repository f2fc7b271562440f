package dev.keel.gameplay;

import dev.keel.reflect.Reflect;

/** Looks out from the player. */
@Reflect
public final class FirstPerson extends CameraMode {
    /** How far the eye is above the player's feet, in metres. */
    public float verticalOffset = 1.7f;

    public FirstPerson() {}
}

package dev.keel.gameplay;

import dev.keel.reflect.Component;

/** Says how the {@link View} follows this object while it is the player. */
@Component
public final class Camera {
    /** The kind of view, and its settings. */
    public CameraMode parameter = new ThirdPerson();

    public Camera() {}

    public Camera(CameraMode parameter) {
        this.parameter = parameter;
    }
}

package dev.keel.gameplay.camera;

import dev.keel.reflect.Component;

/**
 * A place to see the world from. On a character, which is the player or any object with a motor, it follows as its
 * {@code parameter} says. On any other object it looks along that object's -Z with its +Y up (where Y points down, +Z and -Y), and uses only the {@code
 * fov}.
 */
@Component
public final class Camera {
    /** The kind of view, and its settings. */
    public CameraMode parameter = new ThirdPerson();

    public Camera() {}

    public Camera(CameraMode parameter) {
        this.parameter = parameter;
    }
}

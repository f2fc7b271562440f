package dev.keel.gameplay.camera;

import dev.keel.reflect.Component;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place to see the world from. On a character, which is the player or any object with a motor, it follows as its
 * {@code parameter} says. On any other object it looks along that object's -Z with its +Y up (where Y points down, +Z and -Y), and uses only the {@code
 * fov}.
 */
@Component
public final class Camera {
    /** The kind of view, and its settings. */
    public CameraMode parameter = new ThirdPerson();

    /** Makes it flat, as a 2D game's is. Without this it sees in perspective. */
    public @Nullable Orthographic orthographic;

    /** The groups of sprites and text that it draws, each over those before. If empty, it draws all of them by depth. */
    public List<String> groups = new ArrayList<>();

    public Camera() {}

    /** A flat camera. */
    public Camera(Orthographic orthographic) {
        this.orthographic = orthographic;
    }

    /** A camera in perspective, with this kind of view. */
    public Camera(CameraMode parameter) {
        this.parameter = parameter;
    }
}

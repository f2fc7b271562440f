package dev.keel.gameplay.sprites;

import dev.keel.reflect.Component;
import org.joml.Vector2f;

/**
 * Makes an object's sprite or text seem nearer or farther in an orthographic camera, by scaling its distance from the
 * middle of the view. The depth factor is 1 halfway to the camera's far limit. It falls evenly to 0 at that limit, and
 * nearer than halfway it doubles as the depth halves.
 */
@Component
public final class Parallax {
    /** How fast it scrolls across and up: 0 stays with the camera, and 1 with the world. */
    public Vector2f factor = new Vector2f(1);

    /** Multiplies the factor across by the depth factor. */
    public boolean xByDepth;

    /** Multiplies the factor up by the depth factor. */
    public boolean yByDepth;

    /** Multiplies its size by the depth factor. */
    public boolean scaleByDepth;

    public Parallax() {}
}

package dev.keel.gameplay.screen;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** Makes a camera flat: things keep their size at any distance. Scaling the camera's object scales what it takes in. */
@Reflect
public final class Orthographic {
    /** The width of the view, in units of the world. At 0 it follows the viewport's shape. */
    @Range(min = 0)
    public float width;

    /** Its height, likewise. With both set, bars fill the rest of the viewport; with both 0, a unit is a pixel. */
    @Range(min = 0)
    public float height;

    /** At 2, things look twice as large. */
    @Range(min = 0)
    public float zoom = 1;

    /** The least distance ahead at which things are seen. Below 0, it also sees what is behind it. */
    public float near = -1000;

    /** The greatest distance ahead at which things are seen. */
    public float far = 1000;

    public Orthographic() {}

    public Orthographic(float width, float height) {
        this.width = width;
        this.height = height;
    }
}

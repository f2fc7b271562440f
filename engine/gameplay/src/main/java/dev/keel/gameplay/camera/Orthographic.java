package dev.keel.gameplay.camera;

import dev.keel.gameplay.sprites.Rect;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3fc;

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

    /** Takes in this much of the world. */
    public Orthographic(float width, float height) {
        this.width = width;
        this.height = height;
    }

    /**
     * The width and height of the world that it takes in.
     *
     * @param area of its viewport, in fractions of the whole. It is narrowed to what is left between the bars
     * @param whole the pixels of the window or texture
     * @param scale of the camera's object
     */
    @Internal
    public Vector2f fit(Rect area, Vector2fc whole, Vector3fc scale) {
        float across = area.width * whole.x();
        float down = area.height * whole.y();
        boolean hasWidth = width > 0 && Float.isFinite(width);
        boolean hasHeight = height > 0 && Float.isFinite(height);
        float unitsPerPixel =
                hasWidth || hasHeight ? Math.max(hasWidth ? width / across : 0, hasHeight ? height / down : 0) : 1;
        Vector2f units =
                new Vector2f(hasWidth ? width : across * unitsPerPixel, hasHeight ? height : down * unitsPerPixel);
        float barsAcross = area.width - units.x / unitsPerPixel / whole.x();
        float barsDown = area.height - units.y / unitsPerPixel / whole.y();
        area.set(new Rect(
                area.x + barsAcross / 2, area.y + barsDown / 2, area.width - barsAcross, area.height - barsDown));
        return units.mul(usable(scale.x() / zoom), usable(scale.y() / zoom));
    }

    private static float usable(float factor) {
        return factor != 0 && Float.isFinite(factor) ? Math.abs(factor) : 1;
    }
}

package dev.keel.gameplay.screen;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Range;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * Shows what a camera sees in a rectangle of the window, or in a texture. While no enabled viewport is on the window,
 * the main view fills it.
 */
@Component
public final class Viewport {
    /** The longest side of a texture, in pixels. */
    public static final int MAX_TEXTURE_SIZE = 4096;

    /** An object with a camera; without one, the main view. */
    public @Nullable Entity camera;

    /** Its place, in fractions of the window or texture. */
    public Rect area = new Rect(0, 0, 1, 1);

    /** Added to the area, in pixels. */
    public Rect pixels = new Rect();

    /** Without one, a perspective camera shows the sky, and an orthographic one what was drawn before. */
    public @Nullable Color background;

    /** Higher ones are drawn later, over lower ones. Textures are drawn before the window. */
    public int order;

    /** With a height too, it draws into a texture that a {@link LiveTexture} shows, and not on the window. */
    @Range(min = 0, max = MAX_TEXTURE_SIZE)
    public int textureWidth;

    /** The height of that texture, in pixels. */
    @Range(min = 0, max = MAX_TEXTURE_SIZE)
    public int textureHeight;

    public Viewport() {}

    /** Whether it draws into a texture, and not on the window. */
    @Internal
    public boolean drawsTexture() {
        return textureWidth > 0 && textureHeight > 0;
    }

    /** Its area and pixels together, in fractions of a window or texture of this many pixels. */
    @Internal
    public Rect areaIn(Vector2fc whole) {
        return new Rect(
                area.x + pixels.x / whole.x(),
                area.y + pixels.y / whole.y(),
                area.width + pixels.width / whole.x(),
                area.height + pixels.height / whole.y());
    }

    /** The objects with an enabled viewport, in the order of drawing. */
    @SuppressWarnings("serial") // The body of a loop is never serialised.
    @Internal
    public static List<Entity> inOrder(World world) {
        Map<Entity, Integer> orders = new HashMap<>();
        world.forEach((Entity entity, @In Viewport viewport) -> orders.put(entity, viewport.order));
        return orders.entrySet().stream()
                .sorted(Map.Entry.<Entity, Integer>comparingByValue()
                        .thenComparingInt(entry -> entry.getKey().index()))
                .map(Map.Entry::getKey)
                .toList();
    }
}

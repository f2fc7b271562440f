package dev.keel.gameplay.screen;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import org.jspecify.annotations.Nullable;

/**
 * Shows what a camera sees in a rectangle of the window, or in a texture. While no enabled viewport is on the window,
 * the main view fills it.
 */
@Component
public final class Viewport {
    /** The longest side of a texture, in pixels. */
    public static final int MAX_TEXTURE_SIZE = 8192;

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

    @Range(min = 0, max = MAX_TEXTURE_SIZE)
    public int textureHeight;

    public Viewport() {}
}

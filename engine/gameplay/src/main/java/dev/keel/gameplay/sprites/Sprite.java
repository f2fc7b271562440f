package dev.keel.gameplay.sprites;

import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A picture in the object's XY plane, seen from both sides. Light does not change its colours. */
@Component
public final class Sprite {
    /** The group of whatever names none. */
    public static final String DEFAULT_GROUP = "default";

    /** The picture; without one, a single white pixel. */
    public @Nullable Asset texture;

    /** The part of the picture to show, in pixels. A width or height of 0 reaches to the picture's edge. */
    public Rect region = new Rect();

    /** Width and height before the object's scale. One that is 0 keeps the picture's shape; with both 0, a pixel is one unit. */
    public Vector2f size = new Vector2f();

    /** The point that is at the object's position, from (0, 0) at the top left to (1, 1) at the bottom right. */
    public Vector2f pivot = new Vector2f(0.5f);

    /** Moves the pivot right and down by this many of the picture's pixels. */
    public Vector2f pivotPixels = new Vector2f();

    /** Mirrors left and right, about the pivot. */
    public boolean flipX;

    /** Mirrors top and bottom, about the pivot. */
    public boolean flipY;

    /** Multiplies the picture's colours. */
    public Color color = new Color();

    /** Opacity from 0 to 1, which multiplies the colour's, so that a fade and a tint do not disturb each other. */
    public float alpha = 1;

    /** How it mixes with what is behind it. */
    public BlendMode blend = BlendMode.ALPHA;

    /** Blends neighbouring pixels when the picture is scaled or turned. Switch it off for pixel art. */
    public boolean smooth = true;

    /** How many times the picture fits across and down the sprite. */
    public Vector2f repeat = new Vector2f(1);

    /** A camera draws the groups that it lists, in its order. */
    public String group = DEFAULT_GROUP;

    public Sprite() {}

    /** Shows this picture. */
    public Sprite(Asset texture) {
        this.texture = texture;
    }
}

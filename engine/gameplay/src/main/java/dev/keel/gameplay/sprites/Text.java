package dev.keel.gameplay.sprites;

import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Writing in the object's XY plane, or with {@link dev.keel.gameplay.screen.OnScreen} over the picture. */
@Component
public final class Text {
    /** What it says. A line feed starts a new line. */
    public String string = "";

    /** A TrueType or OpenType file. Without one, and for what it lacks, Keel finds another. */
    public @Nullable Asset font;

    /** Letters cut from a picture, in place of the font. */
    public @Nullable BitmapFont bitmapFont;

    /** The font's size, before the object's scale: in units of the world, or on screen in pixels. */
    @Range(min = 0)
    public float size = 24;

    /** Lines are broken to fit this width, in the units of the size. At 0 they are not. */
    @Range(min = 0)
    public float wrapWidth;

    /** Where shorter lines go beside the longest. */
    public Align align = Align.LEFT;

    /** Multiplies the font's own distance between lines. */
    public float lineSpacing = 1;

    /** The point that is at the object's position, from (0, 0) at the top left to (1, 1) at the bottom right. */
    public Vector2f pivot = new Vector2f(0.5f);

    /** Moves the pivot right and down, in the units of the size. */
    public Vector2f pivotOffset = new Vector2f();

    /** The colour of its letters. */
    public Color color = new Color();

    /** Opacity from 0 to 1, which multiplies the colour's. */
    public float alpha = 1;

    /** The colour of a thin edge that keeps the letters readable on any background. */
    public @Nullable Color outline;

    /** How it mixes with what is behind it. */
    public BlendMode blend = BlendMode.ALPHA;

    /** A camera draws the groups that it lists, in its order. */
    public String group = Sprite.DEFAULT_GROUP;

    /** How lines of different lengths are lined up. */
    @Reflect
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    public Text() {}

    /** Shows this string. */
    public Text(String string) {
        this.string = string;
    }
}

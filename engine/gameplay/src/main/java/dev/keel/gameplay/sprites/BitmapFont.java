package dev.keel.gameplay.sprites;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A font cut from a picture. Its letters run left to right, row by row. */
@Reflect
public final class BitmapFont {
    /** The picture. */
    public @Nullable Asset texture;

    /** The part of the picture that holds the letters. A width or height of 0 reaches to the picture's edge. */
    public Rect region = new Rect();

    /** The letters, in the picture's order. */
    public String characters = "";

    /** The width and height of a letter, in pixels. A text of this height as its size shows them pixel for pixel. */
    public Vector2f characterSize = new Vector2f(8);

    /** Each letter's own width, if they differ. */
    public List<Float> widths = new ArrayList<>();

    /** The gap between letters and between rows in the picture. */
    public Vector2f spacing = new Vector2f();

    /** Blends neighbouring pixels when the letters are scaled or turned. */
    public boolean smooth;

    public BitmapFont() {}
}

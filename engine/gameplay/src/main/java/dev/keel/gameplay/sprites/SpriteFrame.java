package dev.keel.gameplay.sprites;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** One picture of a {@link SpriteClip}. */
@Reflect
public final class SpriteFrame {
    /** In pixels. A width or height of 0 reaches to the picture's edge. */
    public Rect region = new Rect();

    /** In place of the clip's. */
    public @Nullable Asset texture;

    /** In place of the clip's {@code frameSeconds}. */
    @Range(min = 0)
    public @Nullable Float seconds;

    /** In place of the sprite's. */
    public @Nullable Vector2f pivot;

    /** In place of the sprite's. */
    public @Nullable Vector2f pivotPixels;

    /** Mirrors this frame, on top of the clip's mirroring. */
    public boolean flipX;

    /** Mirrors this frame, on top of the clip's mirroring. */
    public boolean flipY;

    public SpriteFrame() {}
}

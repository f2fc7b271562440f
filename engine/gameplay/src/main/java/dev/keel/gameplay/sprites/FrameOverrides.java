package dev.keel.gameplay.sprites;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Puts frames on a sprite, and remembers what they have replaced, so that a frame which says less gives it back. */
@Reflect
final class FrameOverrides {
    private boolean replacesTexture;
    private @Nullable Asset ownTexture;
    private @Nullable Vector2f ownPivot;
    private @Nullable Vector2f ownPivotPixels;
    private boolean flipsX;
    private boolean flipsY;

    void show(SpriteClip clip, int index, Sprite sprite) {
        SpriteFrame frame = clip.frames.isEmpty() ? cell(clip, index) : clip.frames.get(index);
        sprite.region.set(frame.region);
        showTexture(frame.texture == null ? clip.texture : frame.texture, sprite);
        ownPivot = replace(sprite.pivot, frame.pivot, ownPivot);
        ownPivotPixels = replace(sprite.pivotPixels, frame.pivotPixels, ownPivotPixels);
        boolean flipX = clip.flipX ^ frame.flipX;
        boolean flipY = clip.flipY ^ frame.flipY;
        sprite.flipX ^= flipX ^ flipsX;
        sprite.flipY ^= flipY ^ flipsY;
        flipsX = flipX;
        flipsY = flipY;
    }

    private static SpriteFrame cell(SpriteClip clip, int index) {
        int column = clip.columns > 0 ? index % clip.columns : index;
        int row = clip.columns > 0 ? index / clip.columns : 0;
        SpriteFrame frame = new SpriteFrame();
        frame.region.set(clip.first);
        frame.region.x += column * clip.first.width;
        frame.region.y += row * clip.first.height;
        return frame;
    }

    private void showTexture(@Nullable Asset wanted, Sprite sprite) {
        if (wanted != null) {
            ownTexture = replacesTexture ? ownTexture : sprite.texture;
            sprite.texture = wanted;
        } else if (replacesTexture) {
            sprite.texture = ownTexture;
            ownTexture = null;
        }
        replacesTexture = wanted != null;
    }

    /** Returns the sprite's own value for as long as it is replaced. */
    private static @Nullable Vector2f replace(Vector2f shown, @Nullable Vector2f wanted, @Nullable Vector2f own) {
        Vector2f original = own == null ? new Vector2f(shown) : own;
        shown.set(wanted == null ? original : wanted);
        return wanted == null ? null : original;
    }
}

package dev.keel.render.internal.sprite;

import com.jme3.texture.Texture;
import dev.keel.gameplay.sprites.Rect;

/** A picture that quads are cut from. Its texture starts at the bottom left. */
record Sheet(Texture texture, Kind kind) {
    enum Kind {
        /** Colours that are shown as they are. */
        PICTURE,
        /** Stands in for a file that cannot be used. */
        PLACEHOLDER,
        /** Glyphs, as distances from their edges. */
        DISTANCES
    }

    int width() {
        return texture.getImage().getWidth();
    }

    int height() {
        return texture.getImage().getHeight();
    }

    /** Textures are equal if their pixels are, which is slow to learn and not what batches need. */
    @SuppressWarnings("ReferenceEquality")
    boolean sharesTextureWith(Sheet other) {
        return texture == other.texture;
    }

    /** Puts into {@code dest} what of a region is inside the picture. A side of 0 reaches to the edge. */
    Rect clip(Rect region, Rect dest) {
        dest.x = Math.max(0, Math.min(width(), region.x));
        dest.y = Math.max(0, Math.min(height(), region.y));
        dest.width = Math.min(width(), region.width > 0 ? region.x + region.width : width()) - dest.x;
        dest.height = Math.min(height(), region.height > 0 ? region.y + region.height : height()) - dest.y;
        return dest;
    }
}

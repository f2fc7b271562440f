package dev.keel.render.internal.sprite;

import dev.keel.gameplay.sprites.Rect;
import org.jspecify.annotations.Nullable;

/**
 * One character, ready to draw.
 *
 * @param advance how far it moves the pen, in ems
 * @param sheet null for a blank
 * @param box where it goes, in ems right and down from the pen on the baseline
 * @param region of the sheet, in pixels
 */
record Glyph(float advance, @Nullable Sheet sheet, Rect box, Rect region) {
    static Glyph blank(float advance) {
        return new Glyph(advance, null, new Rect(), new Rect());
    }
}

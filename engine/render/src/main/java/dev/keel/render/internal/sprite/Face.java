package dev.keel.render.internal.sprite;

import org.jspecify.annotations.Nullable;

/** A font as layout sees it. Lengths are in ems. */
interface Face {
    /** From the top of a line to its baseline. */
    float ascent();

    float lineHeight();

    /** Null if it lacks the character. */
    @Nullable
    Glyph glyph(int codePoint);

    /** What to add to the distance between two neighbours. */
    default float kerning(int left, int right) {
        return 0;
    }

    default boolean isSmooth() {
        return true;
    }
}

package dev.keel.gameplay.sprites;

import dev.keel.reflect.Reflect;

/** How a picture is mixed with what is behind it. */
@Reflect
public enum BlendMode {
    /** Covers it, as far as the picture is opaque. */
    ALPHA,
    /** Brightens it, as fire and light do. */
    ADD,
    /** Darkens it, as a shadow or tinted glass does. */
    MULTIPLY,
    /** As ALPHA, for a picture whose colours are already multiplied by their opacity. */
    PREMULTIPLIED,
    /** Replaces it, also where the picture is clear. */
    NONE
}

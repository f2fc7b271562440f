package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;

/** Red, green, blue and opacity, each from 0 to 1; a light may be brighter than 1. Files write it as an array, in which the opacity is optional. */
@Reflect(tuple = true, optionalTail = 1)
public final class Color {
    /** Red. */
    public float r = 1;
    /** Green. */
    public float g = 1;
    /** Blue. */
    public float b = 1;
    /** Opacity. */
    public float a = 1;

    /** Opaque white. */
    public Color() {}

    /** An opaque colour. */
    public Color(float r, float g, float b) {
        this.r = r;
        this.g = g;
        this.b = b;
    }
}

package dev.keel.render.internal.gl;

import dev.keel.gameplay.visual.Color;
import org.joml.Vector3f;

/** Converts between sRGB, in which colours are picked and stored, and linear light, in which they are mixed. */
public final class Srgb {
    private Srgb() {}

    /** Without its opacity. */
    public static Vector3f toLinear(Color color) {
        return new Vector3f(toLinear(color.r), toLinear(color.g), toLinear(color.b));
    }

    public static float toLinear(float value) {
        return value <= 0.04045f ? value / 12.92f : (float) Math.pow((value + 0.055) / 1.055, 2.4);
    }

    public static float fromLinear(float light) {
        return light <= 0.0031308f ? light * 12.92f : (float) (1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }
}

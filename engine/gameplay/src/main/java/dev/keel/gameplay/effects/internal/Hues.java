package dev.keel.gameplay.effects.internal;

import dev.keel.gameplay.effects.Tween;

/** Converts the first three numbers of an array between red, green and blue and a space with a hue. */
final class Hues {
    private Hues() {}

    static void fromRgb(Tween.Space space, double[] color) {
        double high = Math.max(color[0], Math.max(color[1], color[2]));
        double chroma = high - Math.min(color[0], Math.min(color[1], color[2]));
        double sixths = 0;
        for (int top = 2; chroma > 0 && top >= 0; top--) {
            if (color[top] == high) {
                sixths = 2 * top + (color[(top + 1) % 3] - color[(top + 2) % 3]) / chroma;
            }
        }
        double brightness = space == Tween.Space.HSV ? high : high - chroma / 2;
        double fullChroma = fullChroma(space, brightness);
        color[0] = (sixths + 6) % 6 / 6;
        color[1] = fullChroma > 0 ? chroma / fullChroma : 0;
        color[2] = brightness;
    }

    static void toRgb(Tween.Space space, double[] color) {
        double sixths = 6 * (color[0] - Math.floor(color[0]));
        double brightness = share(color[2]);
        double chroma = share(color[1]) * fullChroma(space, brightness);
        double low = brightness - (space == Tween.Space.HSV ? chroma : chroma / 2);
        color[0] = low + chroma * share(Math.abs(sixths - 3) - 1);
        color[1] = low + chroma * share(2 - Math.abs(sixths - 2));
        color[2] = low + chroma * share(2 - Math.abs(sixths - 4));
    }

    private static double fullChroma(Tween.Space space, double brightness) {
        return space == Tween.Space.HSV ? brightness : 1 - Math.abs(2 * brightness - 1);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(value, 1));
    }
}

package dev.keel.render.internal.light;

import dev.keel.gameplay.visual.Lighting;
import dev.keel.render.internal.gl.Srgb;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A sky without pictures, as a source of light: a gradient over dim ground. Its colours are linear. */
record PlainSky(Vector3fc zenith, Vector3fc horizon, Vector3fc up) implements Surroundings {
    /** The sky is drawn brighter than it is beside the sun, as a photograph's is not. */
    private static final float SKY_SHARE = 0.42f;

    private static final float GROUND_SHARE = 0.1f;

    static PlainSky of(Lighting lighting, Sun sun, Vector3fc up) {
        Vector3f zenith = Srgb.toLinear(lighting.skyColor);
        // Haze takes the colour out of the sky without brightening it, so a night sky stays dark. A low sun tints it.
        Vector3f haze = new Vector3f(0.86f, 0.93f, 1);
        float brightest = sun.light.get(sun.light.maxComponent());
        if (brightest > 0) {
            float low = Math.max(0, 1 - 2 * Math.abs(sun.direction.dot(up)));
            haze.lerp(sun.light.div(brightest, new Vector3f()), low * Math.min(1, brightest));
        }
        haze.mul(zenith.get(zenith.maxComponent()));
        return new PlainSky(zenith, haze.lerp(zenith, 0.2f), up);
    }

    @Override
    public Vector3f towards(Vector3fc direction, Vector3f dest) {
        float height = direction.dot(up) / direction.length();
        return height < 0
                ? horizon.mul(GROUND_SHARE, dest)
                : horizon.lerp(zenith, 0.8f * height, dest).mul(SKY_SHARE);
    }
}

package dev.keel.render.internal.frame;

import dev.keel.gameplay.visual.Graphics;
import dev.keel.gameplay.visual.Quality;
import dev.keel.render.internal.gl.Size;

/**
 * A world's {@link Graphics} settings, as the work that one frame does.
 *
 * @param quality never {@code AUTO}
 */
public record Effort(Quality quality, float scale, boolean shadows, int samples) {
    private static final int MOST_PIXELS_ON_LOW = 800 * 450;

    /** It is slow where frames come from a software renderer and must keep up with a game. */
    public static Effort of(Graphics settings, boolean slow) {
        Quality quality = settings.quality != Quality.AUTO ? settings.quality : slow ? Quality.LOW : Quality.HIGH;
        float scale = settings.resolution < 1 ? Math.max(0.1f, settings.resolution) : 1;
        return new Effort(quality, scale, settings.shadows, settings.antiAliasing && quality != Quality.LOW ? 4 : 1);
    }

    /** Whether surfaces have highlights, reflections and all their maps. */
    public boolean detailed() {
        return quality != Quality.LOW;
    }

    /** The size to draw at, to be stretched over the window. */
    public Size resolution(Size window) {
        double limit = detailed() ? 1 : Math.sqrt((double) MOST_PIXELS_ON_LOW / window.width() / window.height());
        double factor = scale * Math.min(1, limit);
        return new Size((int) Math.ceil(window.width() * factor), (int) Math.ceil(window.height() * factor));
    }
}

package dev.keel.render.internal.frame;

import dev.keel.render.internal.gl.Size;

/** How much work goes into a frame. */
public enum Quality {
    /** For graphics cards, and for screenshots anywhere. */
    FULL(4, 4096, true, Integer.MAX_VALUE),
    /** For playing where the processor draws. */
    LIGHT(1, 1024, false, 800 * 450);

    public final int samples;
    public final int shadowMapSize;
    public final boolean detailed;
    private final int mostPixels;

    Quality(int samples, int shadowMapSize, boolean detailed, int mostPixels) {
        this.samples = samples;
        this.shadowMapSize = shadowMapSize;
        this.detailed = detailed;
        this.mostPixels = mostPixels;
    }

    /** The size to draw at, to be stretched over the window. */
    public Size resolution(Size window) {
        double scale = Math.min(1, Math.sqrt((double) mostPixels / window.width() / window.height()));
        return new Size((int) Math.ceil(window.width() * scale), (int) Math.ceil(window.height() * scale));
    }
}

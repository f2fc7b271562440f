package dev.keel.render;

import java.util.Locale;
import java.util.stream.Stream;

/** How much work goes into a frame. */
enum Quality {
    /** For graphics cards, and for screenshots anywhere. */
    FULL(4, 4096, true, Integer.MAX_VALUE),
    /** For playing where the processor draws. */
    LIGHT(1, 1024, false, 800 * 450);

    final int samples;
    final int shadowMapSize;
    final boolean detailed;
    private final int mostPixels;

    Quality(int samples, int shadowMapSize, boolean detailed, int mostPixels) {
        this.samples = samples;
        this.shadowMapSize = shadowMapSize;
        this.detailed = detailed;
        this.mostPixels = mostPixels;
    }

    /** The quality that plays smoothly on the device that OpenGL calls by this name. */
    static Quality of(String device) {
        return Stream.of("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
                        .anyMatch(device.toLowerCase(Locale.ROOT)::contains)
                ? LIGHT
                : FULL;
    }

    /** The size to draw at, to be stretched over the window. */
    Display.Size resolution(Display.Size window) {
        double scale = Math.min(1, Math.sqrt((double) mostPixels / window.width() / window.height()));
        return new Display.Size((int) Math.ceil(window.width() * scale), (int) Math.ceil(window.height() * scale));
    }
}

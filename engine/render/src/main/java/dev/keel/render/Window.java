package dev.keel.render;

import dev.keel.ecs.World;
import dev.keel.gameplay.Input;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows a world, in a window or in a picture file.
 *
 * <p>Everything happens on the calling thread, one call at a time. On macOS that must be the main thread of a JVM
 * started with {@code -XstartOnFirstThread}. A mesh, texture or material that cannot be used is drawn as a placeholder
 * and goes to {@link World#report} as a warning.
 */
public final class Window {
    private Window() {}

    /** How a window runs. Immutable: each {@code with} method returns a changed copy. */
    public static final class Options {
        final String title;
        final float dt;
        final long tickLimit;
        final @Nullable Path screenshot;

        private Options(String title, float dt, long tickLimit, @Nullable Path screenshot) {
            this.title = title;
            this.dt = dt;
            this.tickLimit = tickLimit;
            this.screenshot = screenshot;
        }

        /** Sixty ticks a second, until the player closes the window. */
        public static Options titled(String title) {
            return new Options(Objects.requireNonNull(title, "title"), 1f / 60, Long.MAX_VALUE, null);
        }

        /** Sets the real time from one tick to the next. */
        public Options withDt(float seconds) {
            if (!Float.isFinite(seconds) || seconds <= 0) {
                throw new IllegalArgumentException("dt must be a positive number of seconds, not " + seconds);
            }
            return new Options(title, seconds, tickLimit, screenshot);
        }

        /** Closes the window after this many ticks, which may be none. */
        public Options withTickLimit(long ticks) {
            if (ticks < 0) {
                throw new IllegalArgumentException("the tick limit cannot be negative, as " + ticks + " is");
            }
            return new Options(title, dt, ticks, screenshot);
        }

        /** Writes the state after the last tick to a PNG file as the window closes. */
        public Options withScreenshot(Path png) {
            return new Options(title, dt, tickLimit, Objects.requireNonNull(png, "png"));
        }
    }

    /** Whether a display answers. It may still lack the OpenGL that drawing needs. Not for use while a window runs. */
    public static boolean isAvailable() {
        return Display.isAvailable();
    }

    /**
     * Plays a world in real time, until the player closes the window or the tick limit is reached. Each frame runs the
     * world's render phase. The keyboard and mouse go to the world's {@link Input}.
     *
     * @param tick steps the world once; whatever it throws closes the window and reaches the caller
     * @throws NoDisplayException before any tick, if no display can be opened
     * @throws ProblemException if the display lacks OpenGL 3.2, or the screenshot cannot be written
     */
    public static void run(World world, Options options, Runnable tick) {
        try (Display display = Display.open(options.title)) {
            Presenter presenter = new Presenter(world, display);
            display.show();
            Controls controls = Controls.attach(display, Input.of(world));
            try {
                RealTimeLoop.run(display, controls, presenter, options, tick);
            } finally {
                controls.releaseAll();
            }
            if (options.screenshot != null) {
                presenter.saveScreenshot(options.screenshot);
            }
        }
    }

    /**
     * Draws the world as it is now into a PNG file of 1280 by 720 pixels. No window appears, but a display is needed.
     *
     * @throws NoDisplayException if no display can be opened
     * @throws ProblemException if the display lacks OpenGL 3.2, or the file cannot be written
     */
    public static void screenshot(World world, Path png) {
        try (Display display = Display.open("Keel")) {
            new Presenter(world, display).saveScreenshot(png);
        }
    }
}

package dev.keel.render;

import dev.keel.ecs.FixedStep;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.Screen;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.window.Display;
import dev.keel.render.internal.window.Presenter;
import dev.keel.render.internal.window.RealTimeLoop;
import dev.keel.render.internal.window.Seat;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Shows a world, on the screen or in a picture file. One window can be open at a time.
 *
 * <p>Everything happens on the thread that opened it, and any other gets an {@link IllegalStateException}. On macOS
 * that must be the main thread of a JVM started with {@code -XstartOnFirstThread}. A mesh, texture or material that
 * cannot be used is drawn as a placeholder and goes to {@link World#report} as a warning.
 */
public final class Window implements AutoCloseable {
    /** As a tick limit: until the player closes the window. */
    public static final long UNTIL_CLOSED = Long.MAX_VALUE;

    private World world;
    private final Display display;
    private final Presenter presenter;
    private @Nullable Seat seat;

    private Window(World world, Display display) {
        this.world = world;
        this.display = display;
        presenter = new Presenter(world, display);
    }

    /**
     * Connects to the display. Nothing appears on it before {@link #play}. The window follows the world's {@link Screen}.
     *
     * @param title unless the screen's settings give one
     * @throws NoDisplayException if no display can be opened
     * @throws ProblemException if the display lacks OpenGL 3.2
     * @throws IllegalStateException if another window is open
     */
    public static Window open(World world, String title) {
        Display display = Display.open(Screen.of(world).settings(), title);
        try {
            return new Window(world, display);
        } catch (RuntimeException | Error e) {
            display.close();
            throw e;
        }
    }

    /**
     * Plays the world in real time, until the player closes the window, the game quits or the tick limit is reached. Each frame runs
     * the world's render phase. The keyboard, mouse and gamepads go to the world's {@link Input}, and its sounds are heard.
     *
     * @param dt the real time from one tick to the next, in seconds, as for {@link FixedStep}
     * @param tick steps the world once; whatever it throws reaches the caller
     */
    public void play(float dt, long tickLimit, Runnable tick) {
        requireIdle();
        display.show(Screen.of(world).settings());
        try (Seat taken = new Seat(world, display)) {
            seat = taken;
            new RealTimeLoop(display, taken, presenter).run(dt, tickLimit, tick);
        } finally {
            seat = null;
        }
    }

    /** Shows another world from now on. The tick of {@link #play} may call this; close the old world afterwards. */
    public void show(World next) {
        display.requireUsable();
        world = next;
        presenter.show(next);
        if (seat != null) {
            seat.turnTo(next);
        }
    }

    /** Writes some words over this world's frames, as {@code keel play --watch} does a compile error. Empty for none. */
    public void setNotice(String notice) {
        presenter.setNotice(notice);
    }

    /**
     * Draws the world as it is now into a PNG file of the window's size.
     *
     * @throws ProblemException if the file cannot be written
     */
    public void screenshot(Path png) {
        display.requireUsable();
        presenter.saveScreenshot(png);
    }

    /** Does nothing if it is closed already. */
    @Override
    public void close() {
        if (!display.isClosed()) {
            requireIdle();
            try (display) {
                presenter.close();
            }
        }
    }

    private void requireIdle() {
        display.requireUsable();
        if (seat != null) {
            throw new IllegalStateException("The window is playing. Fix: end the game with Screen.quit() first");
        }
    }
}

package dev.keel.gameplay.input;

import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import dev.keel.scene.snapshot.Lasting;
import org.jspecify.annotations.Nullable;

/**
 * What a game asks of its window, which obeys at the next frame. It is there headless too, so that the same scripts
 * run. None of it is part of a snapshot.
 */
@Reflect
public final class Screen implements Lasting {
    private transient WindowSettings settings = new WindowSettings();
    private transient boolean quitting;

    private Screen() {}

    /** The world's screen, made on first use. */
    public static Screen of(World world) {
        return world.findSingleton(Screen.class).orElseGet(() -> {
            Screen screen = new Screen();
            world.setSingleton(screen);
            return screen;
        });
    }

    /** A live view. They start as the project's. */
    public WindowSettings settings() {
        return settings;
    }

    void use(WindowSettings settings) {
        this.settings = settings;
    }

    /** Fills the monitor, or goes back to a window. */
    @Expose
    public void useFullScreen(boolean fullScreen) {
        settings.fullScreen = fullScreen;
    }

    /** Whether the game fills the monitor. */
    @Expose
    public boolean isFullScreen() {
        return settings.fullScreen;
    }

    /** Hides the cursor so that the mouse turns the view, or frees it to point. With none, the camera decides. */
    @Expose
    public void captureCursor(@Nullable Boolean captured) {
        settings.captureCursor = captured;
    }

    /** Changes the window's title. */
    @Expose
    public void showTitle(String title) {
        settings.title = title;
    }

    /** Ends the game after this tick, as closing its window does. */
    @Expose
    public void quit() {
        quitting = true;
    }

    /** Whether the game has asked to end. */
    public boolean isQuitting() {
        return quitting;
    }
}

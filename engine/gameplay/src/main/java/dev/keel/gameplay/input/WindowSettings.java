package dev.keel.gameplay.input;

import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import dev.keel.scene.Project;
import org.jspecify.annotations.Nullable;

/** The {@code "window"} of a project's settings. */
@Reflect
public final class WindowSettings {
    private static final String KEY = "window";
    private static final int MAX_SIZE = 8192;

    /** With none, the project's name. */
    public @Nullable String title;

    /** In pixels at 100% scaling; a high-density screen uses more. */
    @Range(min = 1, max = MAX_SIZE)
    public int width = 1280;

    /** As the width. */
    @Range(min = 1, max = MAX_SIZE)
    public int height = 720;

    /** Whether the player can change the size. */
    public boolean resizable = true;

    /** Whether the game fills the monitor, at the desktop's resolution. */
    public boolean fullScreen;

    /** Whether frames wait for the monitor. */
    public boolean vsync = true;

    /** Whether the mouse turns the view, or points. With none, it turns a view that follows the player. */
    public @Nullable Boolean captureCursor;

    public WindowSettings() {}

    /** How many times a window of these settings' size fits into another. Viewports and overlays grow by as much. */
    @Internal
    public float scaleAt(float otherWidth, float otherHeight) {
        return Math.min(otherWidth / Math.max(1, width), otherHeight / Math.max(1, height));
    }

    /** The project's. Mistakes are reported, and the defaults stand in for them. */
    public static WindowSettings of(Project project, Problems problems) {
        ValueReader reader = new ValueReader(project.types(), References.NONE, problems);
        return project.settings()
                .get(KEY)
                .flatMap(node -> reader.read(node, Type.of(WindowSettings.class), KEY))
                .orElseGet(WindowSettings::new);
    }
}

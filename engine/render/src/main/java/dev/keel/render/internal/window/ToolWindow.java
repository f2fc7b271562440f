package dev.keel.render.internal.window;

import com.jme3.math.ColorRGBA;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Control;
import dev.keel.gameplay.input.Devices;
import dev.keel.gameplay.input.WindowSettings;
import dev.keel.render.NoDisplayException;
import dev.keel.render.Window;
import dev.keel.render.internal.font.FontFile;
import dev.keel.render.internal.gl.Canvas;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2i;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A window for a tool that draws its own interface with OpenGL 3.2, and shows worlds in parts of it. The rules of
 * {@link Window} for threads hold, and only one of either can be open at a time.
 */
public final class ToolWindow implements AutoCloseable {
    private final WindowSettings settings;
    private final Display display;
    private final long handle;
    private final Gpu gpu = new Gpu();
    private final List<ToolInput> arrived = new ArrayList<>();
    private final Map<Cursor, Long> cursors = new EnumMap<>(Cursor.class);
    private Cursor cursor = Cursor.ARROW;

    public enum Cursor {
        ARROW,
        TEXT,
        LEFT_RIGHT,
        UP_DOWN,
        /** Hidden, and kept in the window. */
        CAPTURED
    }

    private ToolWindow(WindowSettings settings, Display display) {
        this.settings = settings;
        this.display = display;
        handle = display.handle();
        listen();
        fitScreen();
    }

    /**
     * Opens a hidden window of this size, or as large as the screen if that is smaller.
     *
     * @throws NoDisplayException if no display can be opened
     * @throws dev.keel.reflect.ProblemException if the display lacks OpenGL 3.2
     */
    public static ToolWindow open(int width, int height) {
        WindowSettings settings = new WindowSettings();
        settings.width = width;
        settings.height = height;
        Display display = Display.open(settings, "");
        try {
            return new ToolWindow(settings, display);
        } catch (RuntimeException | Error e) {
            display.close();
            throw e;
        }
    }

    /** The font files that come with the renderer: Latin, Greek and Cyrillic, and then Chinese and kana. */
    public static List<byte[]> fonts() {
        return FontFile.builtIn();
    }

    private void fitScreen() {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == MemoryUtil.NULL ? null : GLFW.glfwGetVideoMode(monitor);
        Vector2i size = size();
        if (mode != null && (mode.width() < size.x || mode.height() < size.y)) {
            GLFW.glfwSetWindowSize(handle, Math.min(size.x, mode.width()), Math.min(size.y, mode.height()));
        }
    }

    private void listen() {
        GLFW.glfwSetKeyCallback(handle, (unused, key, code, event, modifiers) -> {
            Control control = Keys.control(key);
            if (control != null && event != GLFW.GLFW_REPEAT) {
                arrived.add(new ToolInput.Press(control, labelOf(key, control), event == GLFW.GLFW_PRESS));
            }
        });
        GLFW.glfwSetMouseButtonCallback(handle, (unused, button, event, modifiers) -> {
            if (button < Controls.MOUSE_BUTTONS.size()) {
                Control control = Controls.MOUSE_BUTTONS.get(button);
                arrived.add(new ToolInput.Press(control, control, event == GLFW.GLFW_PRESS));
            }
        });
        GLFW.glfwSetCharCallback(handle, (unused, codePoint) -> arrived.add(new ToolInput.Typed(codePoint)));
        GLFW.glfwSetCursorPosCallback(
                handle, (unused, x, y) -> arrived.add(new ToolInput.Pointer((float) x, (float) y)));
        GLFW.glfwSetScrollCallback(handle, (unused, x, y) -> arrived.add(new ToolInput.Wheel((float) x, (float) y)));
        GLFW.glfwSetWindowFocusCallback(handle, (unused, focused) -> {
            if (!focused) {
                arrived.add(new ToolInput.FocusLost());
            }
        });
        GLFW.glfwSetWindowCloseCallback(handle, unused -> arrived.add(new ToolInput.CloseRequest()));
    }

    private static Control labelOf(int key, Control control) {
        String label = GLFW.glfwGetKeyName(key, 0);
        return label != null && label.matches("[a-zA-Z]") ? Control.named("key." + label) : control;
    }

    /** Shows the window, or changes its title. */
    public void show(String title) {
        boolean first = settings.title == null;
        settings.title = title;
        if (first) {
            display.show(settings);
        } else {
            display.follow(settings);
        }
    }

    /** What has happened since the last call, in order. If nothing has, it waits up to so long for something. */
    public List<ToolInput> poll(double seconds) {
        if (seconds > 0 && arrived.isEmpty()) {
            GLFW.glfwWaitEventsTimeout(seconds);
        } else {
            GLFW.glfwPollEvents();
        }
        List<ToolInput> inputs = List.copyOf(arrived);
        arrived.clear();
        return inputs;
    }

    /** Tells a game what the gamepads hold now. */
    public void pollGamepads(Devices game) {
        new Gamepads(game).poll(GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_FOCUSED) == GLFW.GLFW_TRUE);
    }

    /** In the pointer's units. */
    public Vector2i size() {
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetWindowSize(handle, width, height);
        return new Vector2i(Math.max(1, width[0]), Math.max(1, height[0]));
    }

    /** How many pixels one of the pointer's units has. */
    public float density() {
        return (float) display.size().width() / size().x;
    }

    /** How much larger than usual the user wants things drawn, in the pointer's units. */
    public float magnification() {
        float[] scale = {1};
        GLFW.glfwGetWindowContentScale(handle, scale, null);
        return Platform.get() == Platform.MACOSX ? 1 : Math.max(1, scale[0] / density());
    }

    public void setCursor(Cursor wanted) {
        if (wanted != cursor) {
            cursor = wanted;
            GLFW.glfwSetInputMode(
                    handle,
                    GLFW.GLFW_CURSOR,
                    wanted == Cursor.CAPTURED ? GLFW.GLFW_CURSOR_DISABLED : GLFW.GLFW_CURSOR_NORMAL);
            GLFW.glfwSetCursor(handle, cursors.computeIfAbsent(wanted, ToolWindow::create));
        }
    }

    private static long create(Cursor shape) {
        return switch (shape) {
            case ARROW, CAPTURED -> MemoryUtil.NULL;
            case TEXT -> GLFW.glfwCreateStandardCursor(GLFW.GLFW_IBEAM_CURSOR);
            case LEFT_RIGHT -> GLFW.glfwCreateStandardCursor(GLFW.GLFW_HRESIZE_CURSOR);
            case UP_DOWN -> GLFW.glfwCreateStandardCursor(GLFW.GLFW_VRESIZE_CURSOR);
        };
    }

    public String clipboard() {
        return Objects.requireNonNullElse(GLFW.glfwGetClipboardString(handle), "");
    }

    public void setClipboard(String text) {
        GLFW.glfwSetClipboardString(handle, NativeText.of(text));
    }

    /** Close it before the window, and before the world. */
    public Preview preview(World world) {
        return new Preview(world, gpu);
    }

    /** Has the tool draw its interface over black, and puts that on the screen. */
    public void present(Runnable drawing) {
        gpu.resetState();
        gpu.renderer().setFrameBuffer(null);
        gpu.renderer().setBackgroundColor(ColorRGBA.Black);
        gpu.renderer().clearBuffers(true, false, false);
        drawing.run();
        display.swapBuffers();
    }

    /**
     * As {@link #present}, into a PNG file.
     *
     * @throws dev.keel.reflect.ProblemException if the file cannot be written
     */
    public void screenshot(Path png, Runnable drawing) {
        Size size = display.size();
        gpu.resetState();
        try (Canvas canvas = new Canvas(gpu, size, 1)) {
            gpu.clear(canvas, ColorRGBA.Black);
            drawing.run();
            Presenter.write(canvas.read(), png);
        } finally {
            gpu.endFrame();
        }
    }

    @Override
    public void close() {
        if (!display.isClosed()) {
            try (display) {
                Callbacks.glfwFreeCallbacks(handle);
                gpu.close();
            }
        }
    }
}

package dev.keel.render.internal.window;

import dev.keel.gameplay.input.WindowSettings;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.NoDisplayException;
import dev.keel.render.internal.gl.Size;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A window of the operating system, whose OpenGL context is current on the thread that opened it.
 *
 * <p>jMonkeyEngine's own window runs on a thread of its own, where failures are logged and lost. This one keeps
 * everything on the caller's thread, which is also what macOS demands.
 */
public final class Display implements AutoCloseable {
    /** A title goes to the X server in one request, whose size is limited. */
    private static final int LONGEST_TITLE = 1000;

    private static final int CONNECT_ATTEMPTS = 10;
    private static final long RETRY_NANOS = 100_000_000;

    private static final String NEWER_DRIVER = "update the graphics driver, or install Mesa for software rendering";

    /** GLFW and OpenAL are set up for the whole process, and closing one window would pull them from under another. */
    private static final AtomicBoolean TAKEN = new AtomicBoolean();

    private final Thread owner = Thread.currentThread();
    private final long handle;
    private final FullScreen fullScreen;
    private final String defaultTitle;
    private String title = "";
    private @Nullable Boolean vsync;
    private boolean closed;

    private Display(long handle, String defaultTitle) {
        this.handle = handle;
        this.defaultTitle = defaultTitle;
        fullScreen = new FullScreen(handle);
    }

    /** The window stays hidden until {@link #show}. */
    public static Display open(WindowSettings settings, String defaultTitle) {
        if (!TAKEN.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "A window is open already. Fix: close it first, or have it show the other world");
        }
        try {
            return create(settings, defaultTitle);
        } catch (RuntimeException | Error e) {
            TAKEN.set(false);
            throw e;
        }
    }

    private static Display create(WindowSettings settings, String defaultTitle) {
        try {
            connect();
        } catch (LinkageError e) {
            throw failure(
                    "the window library could not be loaded (" + e.getMessage() + ")",
                    "check that programs may run from java.io.tmpdir, or play with --headless");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_RESIZABLE, settings.resizable ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        // Where a window's size is in pixels. Elsewhere the system gives a dense screen more pixels by itself.
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        long handle = GLFW.glfwCreateWindow(settings.width, settings.height, "", MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            String reason = lastError();
            GLFW.glfwTerminate();
            throw failure("drawing needs OpenGL 3.2, which this display does not offer (" + reason + ")", NEWER_DRIVER);
        }
        GLFW.glfwMakeContextCurrent(handle);
        GLCapabilities offered;
        try {
            offered = GL.createCapabilities();
        } catch (IllegalStateException | LinkageError e) {
            GLFW.glfwTerminate();
            throw failure("OpenGL could not be loaded (" + e + ")", NEWER_DRIVER);
        }
        if (!offered.OpenGL33 && !offered.GL_ARB_instanced_arrays) {
            GLFW.glfwTerminate();
            throw failure("drawing needs instanced arrays, which this display's OpenGL 3.2 lacks", NEWER_DRIVER);
        }
        return new Display(handle, defaultTitle);
    }

    private static void connect() {
        if (Platform.get() == Platform.MACOSX
                && !isSet("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())) {
            throw failure(
                    "macOS opens windows only on a program's first thread",
                    "start java with -XstartOnFirstThread, and open the window from main");
        }
        // On macOS, GLFW would move the process into its bundle, and relative paths with it.
        GLFW.glfwInitHint(GLFW.GLFW_COCOA_CHDIR_RESOURCES, GLFW.GLFW_FALSE);
        if (Platform.get() == Platform.LINUX) {
            if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY")) {
                throw new NoDisplayException("DISPLAY is not set");
            }
            // Left to choose, GLFW may try Wayland first, whose library complains on standard error.
            GLFW.glfwInitHint(
                    GLFW.GLFW_PLATFORM, isSet("DISPLAY") ? GLFW.GLFW_PLATFORM_X11 : GLFW.GLFW_PLATFORM_WAYLAND);
        }
        // An X server with no other client, as under xvfb-run, restarts when one leaves and meanwhile drops the next.
        for (int attempt = 1; !GLFW.glfwInit(); attempt++) {
            String reason = lastError();
            if (attempt == CONNECT_ATTEMPTS) {
                throw new NoDisplayException(reason);
            }
            LockSupport.parkNanos(RETRY_NANOS);
        }
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer text = stack.callocPointer(1);
            return GLFW.glfwGetError(text) == GLFW.GLFW_NO_ERROR ? "no reason given" : text.getStringUTF8(0);
        }
    }

    private static ProblemException failure(String cause, String fix) {
        return new ProblemException(Problem.error(cause).withFix(fix));
    }

    public boolean isClosed() {
        return closed;
    }

    /** Call this before GLFW or OpenGL is used on a caller's behalf. They would end the JVM instead. */
    public void requireUsable() {
        if (closed) {
            throw new IllegalStateException("The window is closed. Fix: open a new one");
        } else if (!owner.equals(Thread.currentThread())) {
            throw new IllegalStateException(
                    "The window belongs to the thread \"" + owner.getName() + "\". Fix: use it only there");
        }
    }

    long handle() {
        return handle;
    }

    public void show(WindowSettings settings) {
        showTitle(settings);
        // GLFW remembers that the player ended an earlier game in this window.
        GLFW.glfwSetWindowShouldClose(handle, false);
        GLFW.glfwShowWindow(handle);
        follow(settings);
    }

    /** Catches up with what the game may have changed. */
    void follow(WindowSettings settings) {
        showTitle(settings);
        // Some drivers forget the swap interval on a change of mode.
        if (fullScreen.set(settings.fullScreen) || vsync == null || vsync != settings.vsync) {
            vsync = settings.vsync;
            GLFW.glfwSwapInterval(vsync ? 1 : 0);
        }
    }

    private void showTitle(WindowSettings settings) {
        String wanted = settings.title == null ? defaultTitle : settings.title;
        if (!wanted.equals(title)) {
            title = wanted;
            GLFW.glfwSetWindowTitle(handle, NativeText.of(title.substring(0, Math.min(title.length(), LONGEST_TITLE))));
        }
    }

    /** In pixels: at least one each way, even while the window is minimised. */
    Size size() {
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetFramebufferSize(handle, width, height);
        return new Size(Math.max(1, width[0]), Math.max(1, height[0]));
    }

    void swapBuffers() {
        GLFW.glfwSwapBuffers(handle);
    }

    /** Delivers the events that have arrived, and tells whether the window is still wanted. */
    boolean poll() {
        GLFW.glfwPollEvents();
        return !GLFW.glfwWindowShouldClose(handle);
    }

    @Override
    public void close() {
        closed = true;
        GL.setCapabilities(null);
        GLFW.glfwTerminate();
        TAKEN.set(false);
    }
}

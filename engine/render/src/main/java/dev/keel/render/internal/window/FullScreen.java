package dev.keel.render.internal.window;

import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryUtil;

/** Takes a window to the whole of the monitor that it is on, and back to where it was. */
final class FullScreen {
    private record Area(int x, int y, int width, int height) {
        boolean contains(int pointX, int pointY) {
            return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
        }
    }

    private final long window;

    /** Null while it is a window. */
    private @Nullable Area before;

    FullScreen(long window) {
        this.window = window;
    }

    /** Returns whether anything changed. With no monitor, as on some remote desktops, it stays a window. */
    boolean set(boolean wanted) {
        if (wanted == (before != null)) {
            return false;
        }
        if (before != null) {
            GLFW.glfwSetWindowMonitor(
                    window, MemoryUtil.NULL, before.x, before.y, before.width, before.height, GLFW.GLFW_DONT_CARE);
            before = null;
            return true;
        }
        Area bounds = bounds();
        long monitor = monitorUnder(bounds);
        GLFWVidMode desktop = monitor == MemoryUtil.NULL ? null : GLFW.glfwGetVideoMode(monitor);
        if (desktop == null) {
            return false;
        }
        before = bounds;
        GLFW.glfwSetWindowMonitor(window, monitor, 0, 0, desktop.width(), desktop.height(), desktop.refreshRate());
        return true;
    }

    private Area bounds() {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetWindowPos(window, x, y);
        GLFW.glfwGetWindowSize(window, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    private static long monitorUnder(Area bounds) {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            int[] x = new int[1];
            int[] y = new int[1];
            GLFW.glfwGetMonitorPos(monitor, x, y);
            GLFWVidMode mode = GLFW.glfwGetVideoMode(monitor);
            if (mode != null
                    && new Area(x[0], y[0], mode.width(), mode.height())
                            .contains(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2)) {
                return monitor;
            }
        }
        return GLFW.glfwGetPrimaryMonitor();
    }
}

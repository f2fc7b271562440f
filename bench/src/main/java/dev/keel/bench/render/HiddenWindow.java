package dev.keel.bench.render;

import dev.keel.render.internal.gl.Gpu;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** An OpenGL context on this thread. */
final class HiddenWindow implements AutoCloseable {
    final Gpu gpu;

    HiddenWindow() {
        if (Platform.get() == Platform.LINUX && System.getenv("DISPLAY") != null) {
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        long handle = GLFW.glfwInit() ? create() : MemoryUtil.NULL;
        if (handle == MemoryUtil.NULL) {
            throw new IllegalStateException(
                    "This suite needs a display with OpenGL 3.2. Fix: on a server, use xvfb-run");
        }
        GLFW.glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        gpu = new Gpu();
    }

    private static long create() {
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        return GLFW.glfwCreateWindow(Game.SIZE.width(), Game.SIZE.height(), "", MemoryUtil.NULL, MemoryUtil.NULL);
    }

    @Override
    public void close() {
        gpu.close();
        GLFW.glfwTerminate();
    }
}

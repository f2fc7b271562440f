package dev.keel.render;

import dev.keel.render.internal.gl.Gpu;
import dev.keel.testing.VirtualDisplay;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** The one X server and OpenGL context that all picture tests of a JVM share, so that each shader is compiled once. */
final class TestContext {
    private static TestContext shared;

    final Gpu gpu;
    private final long window;
    private final GLCapabilities capabilities;

    private TestContext() {
        VirtualDisplay display = VirtualDisplay.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            GLFW.glfwTerminate();
            display.close();
        }));
        setNativeVariable("DISPLAY", display.name());
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        GLFW.glfwInit();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 2);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        window = GLFW.glfwCreateWindow(16, 16, "Test", MemoryUtil.NULL, MemoryUtil.NULL);
        if (window == MemoryUtil.NULL) {
            throw new AssertionError("Xvfb offers no OpenGL 3.2; install Mesa");
        }
        GLFW.glfwMakeContextCurrent(window);
        capabilities = GL.createCapabilities();
        gpu = new Gpu();
    }

    /** Makes the context current on this thread. */
    static synchronized TestContext enter() {
        if (shared == null) {
            shared = new TestContext();
        }
        GLFW.glfwMakeContextCurrent(shared.window);
        GL.setCapabilities(shared.capabilities);
        return shared;
    }

    /** Xlib reads the C library's environment, which Java cannot change. */
    private static void setNativeVariable(String name, String value) {
        long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            JNI.invokePPI(
                    MemoryUtil.memAddress(stack.UTF8(name)),
                    MemoryUtil.memAddress(stack.UTF8(value)),
                    1,
                    DynamicLinkLoader.dlsym(libc, "setenv"));
        }
    }
}

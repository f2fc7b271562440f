package dev.keel.render;

import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.InputEvent;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/** Passes a window's keyboard and mouse to a world's {@link Input}. */
final class Controls {
    /** GLFW names keys by their place on a US keyboard, so these four lie together in every layout. */
    private static final Map<Integer, String> ACTIONS = Map.of(
            GLFW.GLFW_KEY_W, Input.FORWARD,
            GLFW.GLFW_KEY_A, Input.LEFT,
            GLFW.GLFW_KEY_S, Input.BACK,
            GLFW.GLFW_KEY_D, Input.RIGHT,
            GLFW.GLFW_KEY_UP, Input.FORWARD,
            GLFW.GLFW_KEY_LEFT, Input.LEFT,
            GLFW.GLFW_KEY_DOWN, Input.BACK,
            GLFW.GLFW_KEY_RIGHT, Input.RIGHT,
            GLFW.GLFW_KEY_SPACE, Input.JUMP,
            GLFW.GLFW_KEY_LEFT_SHIFT, Input.SPRINT);

    private static final double DEGREES_PER_PIXEL = 0.1;

    private final long window;
    private final Input input;
    private final Map<Integer, String> keysDown = new HashMap<>();
    private boolean captured;
    private boolean cursorKnown;
    private double cursorX;
    private double cursorY;

    private Controls(long window, Input input) {
        this.window = window;
        this.input = input;
    }

    static Controls attach(Display display, Input input) {
        Controls controls = new Controls(display.handle(), input);
        // GLFW itself sends a release for each key that is down when the window loses focus.
        GLFW.glfwSetKeyCallback(display.handle(), (window, key, code, event, modifiers) -> controls.onKey(key, event));
        // The cursor's position jumps on these, and on being captured, without the mouse having moved.
        GLFW.glfwSetCursorEnterCallback(display.handle(), (window, inside) -> controls.cursorKnown = false);
        GLFW.glfwSetWindowFocusCallback(display.handle(), (window, focused) -> controls.cursorKnown = false);
        controls.capture(true);
        return controls;
    }

    /** Turns the view by as far as the mouse has moved since the last frame. */
    void followMouse() {
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        if (cursorKnown && (x[0] != cursorX || y[0] != cursorY)) {
            input.feed(new InputEvent.Look(
                    (float) ((x[0] - cursorX) * DEGREES_PER_PIXEL), (float) ((y[0] - cursorY) * DEGREES_PER_PIXEL)));
        }
        cursorKnown = captured && GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_FOCUSED) == GLFW.GLFW_TRUE;
        cursorX = x[0];
        cursorY = y[0];
    }

    /** Lets go of all that is held, for a world that runs on after its window. */
    void detach() {
        Callbacks.glfwFreeCallbacks(window);
        capture(false);
        keysDown.values().forEach(action -> input.feed(new InputEvent.Release(action)));
    }

    private void onKey(int key, int event) {
        String action = ACTIONS.get(key);
        if (event == GLFW.GLFW_PRESS) {
            if (action != null) {
                if (!keysDown.containsValue(action)) {
                    input.feed(new InputEvent.Press(action));
                }
                keysDown.put(key, action);
            } else if (key == GLFW.GLFW_KEY_LEFT_ALT) {
                capture(!captured);
            } else if (key == GLFW.GLFW_KEY_ESCAPE) {
                GLFW.glfwSetWindowShouldClose(window, true);
            }
        } else if (event == GLFW.GLFW_RELEASE && action != null) {
            keysDown.remove(key);
            // An action lasts until the last of its keys comes up.
            if (!keysDown.containsValue(action)) {
                input.feed(new InputEvent.Release(action));
            }
        }
    }

    private void capture(boolean capture) {
        captured = capture;
        cursorKnown = false;
        GLFW.glfwSetInputMode(window, GLFW.GLFW_CURSOR, capture ? GLFW.GLFW_CURSOR_DISABLED : GLFW.GLFW_CURSOR_NORMAL);
    }
}

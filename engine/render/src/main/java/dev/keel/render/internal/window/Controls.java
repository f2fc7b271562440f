package dev.keel.render.internal.window;

import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Control;
import dev.keel.gameplay.input.Devices;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.visual.Debug;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/** Passes a window's keyboard and mouse, and the gamepads, to a world's {@link Input}. */
final class Controls implements AutoCloseable {
    /** In GLFW's order. */
    static final List<Control> MOUSE_BUTTONS = Stream.of("left", "right", "middle", "back", "forward")
            .map(name -> Control.named("mouse." + name))
            .toList();

    private final World world;
    private final long window;
    private final Screen screen;
    private final Devices devices;
    private final Gamepads gamepads;
    private final Wheel wheel = new Wheel("mouse.wheelDown", "mouse.wheelUp");
    private final Wheel sidewaysWheel = new Wheel("mouse.wheelRight", "mouse.wheelLeft");
    private boolean freedByPlayer;
    private boolean altIsDown;
    private boolean captured;
    private boolean cursorKnown;
    private double cursorX;
    private double cursorY;

    Controls(World world, Display display) {
        this.world = world;
        window = display.handle();
        screen = Screen.of(world);
        devices = Devices.attach(Input.of(world));
        gamepads = new Gamepads(devices);
        // GLFW itself sends a release for each key and button that is down when the window loses focus.
        GLFW.glfwSetKeyCallback(window, (unused, key, code, event, modifiers) -> onKey(key, event));
        GLFW.glfwSetMouseButtonCallback(window, (unused, button, event, modifiers) -> onButton(button, event));
        GLFW.glfwSetScrollCallback(window, (unused, left, up) -> {
            sidewaysWheel.turn(left);
            wheel.turn(up);
        });
        GLFW.glfwSetWindowFocusCallback(window, (unused, focused) -> onFocus(focused));
        // The cursor's position jumps on this, on focus and on capture, without the mouse having moved.
        GLFW.glfwSetCursorEnterCallback(window, (unused, inside) -> cursorKnown = false);
        if (GLFW.glfwRawMouseMotionSupported()) {
            GLFW.glfwSetInputMode(window, GLFW.GLFW_RAW_MOUSE_MOTION, GLFW.GLFW_TRUE);
        }
        capture(wantsCapture());
    }

    /** Reads what sends no events. Call it once a frame, after the events. */
    void poll() {
        boolean focused = is(GLFW.GLFW_FOCUSED);
        gamepads.poll(focused);
        capture(wantsCapture());
        // In the cursor's units, which on a high-density screen may be several pixels each.
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetWindowSize(window, width, height);
        devices.resize(width[0], height[0]);
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        if (captured && cursorKnown) {
            devices.moveMouse(x[0] - cursorX, y[0] - cursorY);
        } else if (!captured && width[0] > 0 && height[0] > 0 && (is(GLFW.GLFW_HOVERED) || isDragging())) {
            devices.pointAt(share(x[0], width[0]), share(y[0], height[0]));
        }
        cursorKnown = captured && focused;
        cursorX = x[0];
        cursorY = y[0];
    }

    private static float share(double position, int size) {
        return (float) Math.max(0, Math.min(1, position / size));
    }

    private boolean is(int attribute) {
        return GLFW.glfwGetWindowAttrib(window, attribute) == GLFW.GLFW_TRUE;
    }

    private boolean isDragging() {
        return Stream.of(GLFW.GLFW_MOUSE_BUTTON_LEFT, GLFW.GLFW_MOUSE_BUTTON_RIGHT, GLFW.GLFW_MOUSE_BUTTON_MIDDLE)
                .anyMatch(button -> GLFW.glfwGetMouseButton(window, button) == GLFW.GLFW_PRESS);
    }

    private void onKey(int key, int event) {
        Control control = Keys.control(key);
        if (control == null || event == GLFW.GLFW_REPEAT) {
            return;
        }
        boolean down = event == GLFW.GLFW_PRESS;
        devices.set(control, down ? 1 : 0);
        if (!devices.isBound(control)) {
            onUnboundKey(key, down);
        }
    }

    /** The window's own keys, which a game takes over by binding them. */
    private void onUnboundKey(int key, boolean down) {
        if (key == GLFW.GLFW_KEY_LEFT_ALT) {
            altIsDown = down;
            freedByPlayer ^= down;
        } else if (down && key == GLFW.GLFW_KEY_F3) {
            Debug.of(world).timings ^= true;
        } else if (down && key == GLFW.GLFW_KEY_F4) {
            Debug debug = Debug.of(world);
            debug.colliders = !(debug.colliders || debug.skeletons);
            debug.skeletons = debug.colliders;
        } else if (down && key == GLFW.GLFW_KEY_F11) {
            screen.useFullScreen(!screen.isFullScreen());
        } else if (down && key == GLFW.GLFW_KEY_ESCAPE) {
            GLFW.glfwSetWindowShouldClose(window, true);
        }
    }

    private void onButton(int button, int event) {
        if (button < MOUSE_BUTTONS.size()) {
            devices.set(MOUSE_BUTTONS.get(button), event == GLFW.GLFW_PRESS ? 1 : 0);
        }
    }

    private void onFocus(boolean focused) {
        cursorKnown = false;
        // That Alt was half of Alt+Tab.
        freedByPlayer ^= altIsDown && !focused;
        altIsDown = false;
    }

    private boolean wantsCapture() {
        Boolean asked = screen.settings().captureCursor;
        return !freedByPlayer && (asked == null ? View.of(world).followsLook() : asked);
    }

    private void capture(boolean capture) {
        if (capture != captured) {
            captured = capture;
            cursorKnown = false;
            GLFW.glfwSetInputMode(
                    window, GLFW.GLFW_CURSOR, capture ? GLFW.GLFW_CURSOR_DISABLED : GLFW.GLFW_CURSOR_NORMAL);
        }
    }

    /** Lets go of all that is held, for a world that runs on after its window. */
    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(window);
        capture(false);
        devices.close();
    }

    /** Each notch is a tap. A touchpad sends parts of notches. */
    private final class Wheel {
        private final Control negative;
        private final Control positive;
        private double notches;

        Wheel(String negative, String positive) {
            this.negative = Control.named(negative);
            this.positive = Control.named(positive);
        }

        void turn(double by) {
            notches += by;
            if (Math.abs(notches) >= 1) {
                Control way = notches > 0 ? positive : negative;
                notches %= 1;
                devices.set(way, 1);
                devices.set(way, 0);
            }
        }
    }
}

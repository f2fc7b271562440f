package dev.keel.render.internal.window;

import dev.keel.gameplay.input.Control;
import dev.keel.gameplay.input.Devices;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;

/** Reads every gamepad as if they were one, so that the player can pick up any, also in the middle of a game. */
final class Gamepads {
    /** In GLFW's order. */
    private static final List<Control> BUTTONS = Stream.of(
                    "a b x y leftBumper rightBumper back start guide leftThumb rightThumb dpadUp dpadRight dpadDown dpadLeft"
                            .split(" "))
            .map(name -> Control.named("pad." + name))
            .toList();

    private final Devices devices;

    Gamepads(Devices devices) {
        this.devices = devices;
    }

    /** Unlike keys, a gamepad is heard by every program, so a window without the focus must ignore it. */
    void poll(boolean focused) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            List<GLFWGamepadState> pads = new ArrayList<>();
            for (int pad = GLFW.GLFW_JOYSTICK_1; focused && pad <= GLFW.GLFW_JOYSTICK_LAST; pad++) {
                GLFWGamepadState state = GLFWGamepadState.malloc(stack);
                if (GLFW.glfwGetGamepadState(pad, state)) {
                    pads.add(state);
                }
            }
            report(pads);
        }
    }

    void report(List<GLFWGamepadState> pads) {
        for (int button = 0; button < BUTTONS.size(); button++) {
            boolean down = false;
            for (GLFWGamepadState pad : pads) {
                down |= pad.buttons(button) == GLFW.GLFW_PRESS;
            }
            devices.set(BUTTONS.get(button), down ? 1 : 0);
        }
        stick(pads, "pad.leftStick", GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y);
        stick(pads, "pad.rightStick", GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y);
        trigger(pads, "pad.leftTrigger", GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER);
        trigger(pads, "pad.rightTrigger", GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER);
    }

    private void stick(List<GLFWGamepadState> pads, String name, int xAxis, int yAxis) {
        Vector2f furthest = new Vector2f();
        for (GLFWGamepadState pad : pads) {
            if (Vector2f.lengthSquared(pad.axes(xAxis), pad.axes(yAxis)) > furthest.lengthSquared()) {
                furthest.set(pad.axes(xAxis), pad.axes(yAxis));
            }
        }
        devices.setStick(name, furthest.x, furthest.y);
    }

    /** GLFW's triggers rest at -1. */
    private void trigger(List<GLFWGamepadState> pads, String name, int axis) {
        float furthest = -1;
        for (GLFWGamepadState pad : pads) {
            furthest = Math.max(furthest, pad.axes(axis));
        }
        devices.setTrigger(Control.named(name), (furthest + 1) / 2);
    }
}

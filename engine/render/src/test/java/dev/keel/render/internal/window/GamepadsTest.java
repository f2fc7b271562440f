package dev.keel.render.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.gameplay.input.Control;
import dev.keel.gameplay.input.Devices;
import dev.keel.gameplay.input.Input;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class GamepadsTest {
    private static GLFWGamepadState atRest() {
        GLFWGamepadState pad = GLFWGamepadState.create();
        pad.axes().put(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1).put(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
        return pad;
    }

    @Test
    void allPadsActAsOneAndUnpluggingLetsGo() {
        try (World world = new World()) {
            Input input = Input.of(world);
            input.use(input.bindings().withAction("fire", "pad.rightTrigger").withAction("map", "pad.dpadLeft"));
            Gamepads gamepads = new Gamepads(Devices.attach(input));
            GLFWGamepadState one = atRest();
            GLFWGamepadState other = atRest();
            one.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_A, (byte) GLFW.GLFW_PRESS);
            one.axes().put(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 0.1f).put(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.2f);
            other.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW.GLFW_PRESS);
            other.axes().put(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, -1);
            List<String> actions = List.of("jump", "map", "fire", "forward", "right");

            gamepads.report(List.of(one, other));
            assertThat(actions).map(input::value).containsExactly(1f, 1f, 0.5f, 1f, 0f);
            gamepads.report(List.of());
            assertThat(actions).map(input::value).containsOnly(0f);
        }
    }

    @Test
    void keysKeepTheirNames() {
        assertThat(List.of(GLFW.GLFW_KEY_7, GLFW.GLFW_KEY_KP_7, GLFW.GLFW_KEY_KP_ADD, GLFW.GLFW_KEY_PAGE_UP))
                .map(Keys::control)
                .map(Control::toString)
                .containsExactly("key.7", "key.keypad7", "key.keypadAdd", "key.pageUp");
    }
}

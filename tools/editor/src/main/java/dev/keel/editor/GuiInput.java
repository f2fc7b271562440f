package dev.keel.editor;

import dev.keel.gameplay.input.Control;
import dev.keel.inspector.SafeText;
import dev.keel.render.internal.window.ToolInput;
import imgui.ImGuiIO;
import imgui.flag.ImGuiKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Hands input to ImGui, which reads only the state of each frame. What would be lost or reordered within one, such as a
 * quick click, waits for the next.
 */
final class GuiInput {
    /** A field tells of its new text a frame or two after the key. */
    private static final int AFTERMATH_FRAMES = 3;

    /** A click or a shortcut takes so long to give a field the keyboard, and what is typed waits for that. */
    private static final int FOCUS_FRAMES = 5;

    private static final List<Control> CONTROLS = Control.all();
    private static final List<Control> BUTTONS = Stream.of("mouse.left", "mouse.right", "mouse.middle")
            .map(Control::named)
            .toList();

    /** In the order of {@link ImGuiKey}. */
    private static final List<String> IMGUI_KEYS = List.of(("tab left right up down pageUp pageDown home end insert "
                    + "delete backspace space enter escape keypadEnter a c v x y z")
            .split(" "));

    private final Deque<ToolInput> waiting = new ArrayDeque<>();

    /** By their places on the keyboard, with the keys that they are labelled as. */
    private final Map<Control, Control> held = new HashMap<>();

    private int quietFrames;
    private int focusFrames;

    static void mapKeys(ImGuiIO io) {
        for (int key = 0; key < IMGUI_KEYS.size(); key++) {
            io.setKeyMap(key, numberOf(IMGUI_KEYS.get(key)));
        }
    }

    /** What ImGui knows a key by. */
    static int numberOf(String key) {
        return CONTROLS.indexOf(Control.named("key." + key));
    }

    void add(ToolInput input) {
        waiting.add(input);
    }

    /** Presses a key for the field that is about to get the keyboard, ahead of all that waits. */
    void tapOnceFocused(String key) {
        Control control = Control.named("key." + key);
        waiting.addFirst(new ToolInput.Press(control, control, false));
        waiting.addFirst(new ToolInput.Press(control, control, true));
        focusFrames = FOCUS_FRAMES;
    }

    boolean isBehind() {
        return !waiting.isEmpty();
    }

    /** Whether a widget may be acting on input. */
    boolean isBusy() {
        return isBehind() || !held.isEmpty() || quietFrames < AFTERMATH_FRAMES;
    }

    /** By its place on a US keyboard. */
    boolean isHeld(String key) {
        return held.containsKey(Control.named("key." + key));
    }

    void feed(ImGuiIO io) {
        List<ToolInput> given = new ArrayList<>();
        focusFrames = Math.max(0, focusFrames - 1);
        while (!waiting.isEmpty()
                && (focusFrames == 0 || !needsFocus(waiting.element()))
                && given.stream().noneMatch(earlier -> clash(earlier, waiting.element()))) {
            ToolInput input = waiting.remove();
            give(input, io);
            if (input instanceof ToolInput.Press press && mayMoveFocus(press)) {
                focusFrames = FOCUS_FRAMES;
            }
            given.removeIf(earlier -> !(input instanceof ToolInput.Press) && earlier.getClass() == input.getClass());
            given.add(input);
        }
        quietFrames = given.isEmpty() ? Math.min(AFTERMATH_FRAMES, quietFrames + 1) : 0;
        // The right Alt is AltGr, which comes with a Control that is no modifier.
        io.setKeyCtrl(isEitherHeld("Control") && !isHeld("rightAlt"));
        io.setKeyShift(isEitherHeld("Shift"));
        io.setKeyAlt(isHeld("leftAlt"));
        io.setKeySuper(isEitherHeld("Super"));
    }

    private boolean isEitherHeld(String modifier) {
        return isHeld("left" + modifier) || isHeld("right" + modifier);
    }

    private static boolean needsFocus(ToolInput input) {
        return input instanceof ToolInput.Typed
                || (input instanceof ToolInput.Press press && press.down() && !BUTTONS.contains(press.control()));
    }

    private boolean mayMoveFocus(ToolInput.Press press) {
        if (BUTTONS.contains(press.control())) {
            return !press.down();
        }
        return press.down()
                && (types(press)
                        ? isEitherHeld("Control") || isEitherHeld("Super")
                        : press.control().toString().matches("key\\.(enter|keypadEnter|escape|tab|f2)"));
    }

    private static boolean clash(ToolInput earlier, ToolInput later) {
        if (earlier instanceof ToolInput.Press first && later instanceof ToolInput.Press second) {
            return first.control().equals(second.control()) || (first.down() && !(types(first) && types(second)));
        }
        return isCommand(earlier) || isCommand(later);
    }

    private static boolean isCommand(ToolInput input) {
        return input instanceof ToolInput.Press press && !types(press);
    }

    private static boolean types(ToolInput.Press press) {
        return press.control().toString().matches("key\\.(.|space|comma|period|minus|slash|equal|semicolon)");
    }

    private void give(ToolInput input, ImGuiIO io) {
        if (input instanceof ToolInput.Press press) {
            Control labelled = press.down() ? press.labelled() : held.getOrDefault(press.control(), press.labelled());
            set(labelled, press.down(), io);
            held.compute(press.control(), (unused, old) -> press.down() ? labelled : null);
        } else if (input instanceof ToolInput.Typed typed) {
            SafeText.shown(Character.toString(typed.codePoint())).chars().forEach(io::addInputCharacter);
        } else if (input instanceof ToolInput.Pointer pointer) {
            io.setMousePos(pointer.x(), pointer.y());
        } else if (input instanceof ToolInput.Wheel wheel) {
            io.setMouseWheelH(io.getMouseWheelH() + wheel.left());
            io.setMouseWheel(io.getMouseWheel() + wheel.up());
        } else if (input instanceof ToolInput.FocusLost) {
            held.values().forEach(control -> set(control, false, io));
            held.clear();
        }
    }

    private static void set(Control control, boolean down, ImGuiIO io) {
        if (BUTTONS.contains(control)) {
            io.setMouseDown(BUTTONS.indexOf(control), down);
        } else {
            io.setKeysDown(CONTROLS.indexOf(control), down);
        }
    }
}

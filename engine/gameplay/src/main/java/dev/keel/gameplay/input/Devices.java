package dev.keel.gameplay.input;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Feeds an {@link Input} from real keys, buttons and sticks, through its bindings. A window tells it what they do.
 *
 * <pre>{@code
 * Input input = Input.of(new World());
 * try (Devices devices = Devices.attach(input)) {
 *     devices.set(Control.named("key.space"), 1);
 *     assert input.isDown("jump");
 * }
 * }</pre>
 */
public final class Devices implements AutoCloseable {
    /** A stick never rests on one reading, and each new value is a line of a recording. */
    private static final float STEPS = 1000;

    private final Input input;
    private final Map<Control, Float> controls = new HashMap<>();
    private Map<String, Float> actions = Map.of();
    private InputEvent.@Nullable Pointer pointer;
    private float aspect;

    private Devices(Input input) {
        this.input = input;
        aspect = input.aspect;
    }

    /** Until it is closed, restoring a snapshot leaves down the actions that really are. */
    public static Devices attach(Input input) {
        Devices devices = new Devices(input);
        input.devices = devices;
        return devices;
    }

    /** Says how far a key or button is down, from 0 to 1. An action is as far down as the furthest of its controls. */
    public void set(Control control, float value) {
        float rounded = Math.round(Math.max(0, Math.min(1, value)) * STEPS) / STEPS;
        if (rounded != controls.getOrDefault(control, 0f)) {
            controls.put(control, rounded);
            feedChanges();
        }
    }

    /** Says how far a trigger is pulled, from 0 to 1, before the dead zone is taken out. */
    public void setTrigger(Control trigger, float value) {
        set(trigger, pastDeadZone(value));
    }

    /**
     * Says where a stick is, from -1 to 1 to the right and down. The dead zone is round, so directions keep their angle.
     *
     * @param stick {@code pad.leftStick} or {@code pad.rightStick}
     */
    public void setStick(String stick, float x, float y) {
        float length = Vector2f.length(x, y);
        float scale = length > 0 ? pastDeadZone(length) / length : 0;
        set(Control.named(stick + "Left"), -x * scale);
        set(Control.named(stick + "Right"), x * scale);
        set(Control.named(stick + "Up"), -y * scale);
        set(Control.named(stick + "Down"), y * scale);
    }

    /** Says that a captured mouse moved by so many pixels, which turns the view. */
    public void moveMouse(double right, double down) {
        if (right != 0 || down != 0) {
            double degrees = input.sensitivity.mouse;
            input.feed(new InputEvent.Look(
                    (float) (right * degrees), (float) (down * (input.sensitivity.invertY ? -degrees : degrees))));
        }
    }

    /** Says where a free pointer is, from 0 to 1 across and down the window. */
    public void pointAt(float x, float y) {
        InputEvent.Pointer place = new InputEvent.Pointer(x, y);
        if (!place.equals(pointer)) {
            pointer = place;
            input.feed(place);
        }
    }

    /** Says how large the window is. */
    public void resize(int width, int height) {
        if (width > 0 && height > 0 && aspect != (float) width / height) {
            aspect = (float) width / height;
            input.feed(new InputEvent.Aspect(aspect));
        }
    }

    /** Whether any action uses a control. */
    public boolean isBound(Control control) {
        Bindings bindings = input.bindings();
        return bindings.actions().stream()
                .anyMatch(action -> bindings.controls(action).contains(control));
    }

    /** Lets go of all that is held, for a world that runs on without its window. */
    @Override
    public void close() {
        controls.clear();
        feedChanges();
        input.devices = null;
    }

    /** Puts the pointer back where it really is, and returns the actions that are down at all. */
    Map<String, Float> afterRestore() {
        input.aspect = aspect;
        if (pointer != null) {
            input.pointer.set(pointer.x(), pointer.y());
        }
        return actions;
    }

    private float pastDeadZone(float travel) {
        float deadZone = input.sensitivity.deadZone;
        return Math.max(0, Math.min(1, (travel - deadZone) / (1 - deadZone)));
    }

    void feedChanges() {
        Map<String, Float> before = actions;
        actions = new TreeMap<>();
        for (String action : input.bindings().actions()) {
            for (Control control : input.bindings().controls(action)) {
                float value = controls.getOrDefault(control, 0f);
                if (value > 0) {
                    actions.merge(action, value, Math::max);
                }
            }
        }
        TreeSet<String> concerned = new TreeSet<>(before.keySet());
        concerned.addAll(actions.keySet());
        for (String action : concerned) {
            float was = before.getOrDefault(action, 0f);
            float value = actions.getOrDefault(action, 0f);
            if (value == was) {
                continue;
            }
            input.feed(
                    value == 0
                            ? new InputEvent.Release(action)
                            : value == 1 && was == 0
                                    ? new InputEvent.Press(action)
                                    : new InputEvent.Analogue(action, value));
        }
    }
}

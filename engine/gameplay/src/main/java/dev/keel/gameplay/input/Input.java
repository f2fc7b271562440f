package dev.keel.gameplay.input;

import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.scene.snapshot.Lasting;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * What the player is doing, as named actions and axes. {@link Devices}, an {@link InputFile} or any code feeds it, on
 * the world's thread. What is fed before the physics phase of a tick counts in that tick; anything later counts in the
 * next. A name that the {@link Bindings} lack is refused with a {@link dev.keel.reflect.PathException}.
 */
@Reflect
public final class Input implements Lasting {
    /** The action of walking forward. */
    public static final String FORWARD = "forward";
    /** The action of walking back. */
    public static final String BACK = "back";
    /** The action of walking left. */
    public static final String LEFT = "left";
    /** The action of walking right. */
    public static final String RIGHT = "right";
    /** The action of jumping. */
    public static final String JUMP = "jump";
    /** The action of running faster. */
    public static final String SPRINT = "sprint";
    /** The action that switches the free camera on and off. */
    public static final String FREE_CAMERA = "freeCamera";

    /** The axis from left to right. */
    public static final String MOVE_X = "moveX";

    /** The axis from back to forward. */
    public static final String MOVE_Y = "moveY";

    static final String LOOK_X = "lookX";
    static final String LOOK_Y = "lookY";

    private static final float PRESS_POINT = 0.5f;

    /** Below the press point, so that a trigger that trembles there is one press. */
    private static final float RELEASE_POINT = 0.4f;

    /** How far across and down the window the pointer is, each from 0 to 1. It rests while the cursor is captured. */
    @State
    public final Vector2f pointer = new Vector2f(0.5f);

    /** The window's width divided by its height. */
    @State
    public float aspect = 16f / 9;

    @State
    private final Set<String> held = new HashSet<>();

    /** Those above 0. */
    @State
    private final Map<String, Float> values = new HashMap<>();

    @State
    private Edges thisTick = new Edges();

    @State
    private Edges nextTick = new Edges();

    private transient Bindings bindings = Bindings.DEFAULT;
    private transient boolean tickIsOpen;
    transient Sensitivity sensitivity = new Sensitivity();
    transient @Nullable Devices devices;
    transient Consumer<InputEvent> recorder = event -> {};

    private Input() {}

    /** The world's input, made on first use. */
    public static Input of(World world) {
        return world.findSingleton(Input.class).orElseGet(() -> {
            Input input = new Input();
            world.setSingleton(input);
            return input;
        });
    }

    /** Whether an action is down: a key, or a stick pushed half-way. A press shorter than a tick is down for one. */
    @Expose
    public boolean isDown(String action) {
        return wasPressed(action) || held.contains(action);
    }

    /** Whether an action went down for this tick. Between ticks, it answers for the last one. */
    @Expose
    public boolean wasPressed(String action) {
        return thisTick.pressed.contains(bindings.action(action));
    }

    /** Whether an action came up for this tick. */
    @Expose
    public boolean wasReleased(String action) {
        return thisTick.released.contains(bindings.action(action));
    }

    /** How far an action is down, from 0 to 1. */
    @Expose
    public float value(String action) {
        return values.getOrDefault(action, wasPressed(action) ? 1f : 0f);
    }

    /** From -1 to 1. */
    @Expose
    public float axis(String name) {
        Bindings.Axis axis = bindings.axis(name);
        return value(axis.positive()) - value(axis.negative());
    }

    /** The degrees to the right (x) and down (y) that the mouse and the look axes turn the view in this tick. */
    @Expose
    public Vector2f lookDelta() {
        return new Vector2f(thisTick.look);
    }

    /** Holds an action down. Pressing one that is down already does nothing, so a repeating key is one press. */
    @Expose
    public void press(String action) {
        set(bindings.action(action), 1);
    }

    /** Lets go of an action. */
    @Expose
    public void release(String action) {
        set(bindings.action(action), 0);
    }

    /** Holds an action part of the way down, as a stick does. */
    @Expose
    public void hold(String action, @Range(min = 0, max = 1) float value) {
        set(bindings.action(action), value);
    }

    /** Turns the view. */
    @Expose
    public void look(float rightDegrees, float downDegrees) {
        if (!Float.isFinite(rightDegrees) || !Float.isFinite(downDegrees)) {
            throw new IllegalArgumentException("cannot look by " + rightDegrees + " and " + downDegrees + " degrees");
        }
        Vector2f look = edges().look;
        look.x = (look.x + rightDegrees % 360) % 360;
        look.y += Math.max(-180, Math.min(180, downDegrees));
    }

    /** The names of the keys and buttons that work an action. */
    @Expose
    public List<String> controlsOf(String action) {
        return bindings.controls(action).stream().map(Control::toString).toList();
    }

    /** Gives an action other keys and buttons, until the game ends. */
    @Expose
    public void rebind(String action, List<String> controls) {
        use(bindings.withAction(bindings.action(action), controls.toArray(String[]::new)));
    }

    /** The mouse's and sticks' settings, which an options menu may change. They are not part of a snapshot. */
    public Sensitivity sensitivity() {
        return sensitivity;
    }

    /** The actions and axes, and the controls that work them. */
    public Bindings bindings() {
        return bindings;
    }

    /** Replaces the bindings, which start as the project's. They are not part of a snapshot. */
    public void use(Bindings bindings) {
        this.bindings = bindings;
        if (devices != null) {
            devices.feedChanges();
        }
    }

    /**
     * Passes on what the player did. An {@link InputRecorder} writes this down, and not the calls above, which the
     * game's own code would make again in a replay.
     */
    public void feed(InputEvent event) {
        if (event instanceof InputEvent.Press press) {
            held.remove(press.action());
            press(press.action());
        } else if (event instanceof InputEvent.Release release) {
            set(release.action(), 0);
        } else if (event instanceof InputEvent.Analogue push) {
            hold(push.action(), push.value());
        } else if (event instanceof InputEvent.Look turn) {
            look(turn.rightDegrees(), turn.downDegrees());
        } else if (event instanceof InputEvent.Pointer place) {
            pointer.set(place.x(), place.y());
        } else if (event instanceof InputEvent.Aspect shape) {
            aspect = shape.ratio();
        }
        recorder.accept(event);
    }

    /** {@linkplain #feed Feeds} a release of every action that is down at all. */
    public void releaseAll() {
        Set<String> active = new HashSet<>(values.keySet());
        active.addAll(held);
        active.stream().sorted().map(InputEvent.Release::new).forEach(this::feed);
    }

    private void set(String action, float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException("an action's value is from 0 to 1, not " + value);
        }
        if (value == 0) {
            values.remove(action);
        } else {
            values.put(action, value);
        }
        if (value >= PRESS_POINT && held.add(action)) {
            edges().pressed.add(action);
        } else if (value < RELEASE_POINT && held.remove(action)) {
            edges().released.add(action);
        }
    }

    private Edges edges() {
        return tickIsOpen ? thisTick : nextTick;
    }

    /** What is really down replaces what was saved, so that a key that was down at a save does not stick. */
    void restored() {
        if (devices != null) {
            values.clear();
            values.putAll(devices.afterRestore());
            held.clear();
            values.forEach((action, value) -> {
                if (value >= PRESS_POINT) {
                    held.add(action);
                }
            });
        }
    }

    void openTick(float dt) {
        Edges past = thisTick;
        thisTick = nextTick;
        nextTick = past;
        past.clear();
        tickIsOpen = true;
        float degrees = sensitivity.stick * dt;
        look(axis(LOOK_X) * degrees, axis(LOOK_Y) * (sensitivity.invertY ? -degrees : degrees));
    }

    void closeTick() {
        tickIsOpen = false;
    }
}

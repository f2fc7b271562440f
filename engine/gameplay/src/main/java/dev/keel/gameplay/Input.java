package dev.keel.gameplay;

import dev.keel.ecs.World;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * What the player is doing, as named actions. A window, an {@link InputFile} or any code feeds it, on the world's
 * thread. What is fed before the motors of a tick move counts in that tick; anything later counts in the next.
 */
@Reflect
public final class Input {
    public static final String FORWARD = "forward";
    public static final String BACK = "back";
    public static final String LEFT = "left";
    public static final String RIGHT = "right";
    public static final String JUMP = "jump";
    public static final String SPRINT = "sprint";

    static final List<String> BUILT_IN = List.of(FORWARD, BACK, LEFT, RIGHT, JUMP, SPRINT);

    @State
    private final Set<String> held = new HashSet<>();

    @State
    private final Set<String> pressed = new HashSet<>();

    @State
    private final Set<String> pressedForNextTick = new HashSet<>();

    @State
    private final Vector2f look = new Vector2f();

    private transient boolean tickIsOpen;
    private transient @Nullable Supplier<Collection<String>> device;
    private transient Consumer<InputEvent> recorder = event -> {};

    private Input() {}

    /** The world's input, made on first use. */
    public static Input of(World world) {
        return world.findSingleton(Input.class).orElseGet(() -> {
            Input input = new Input();
            world.setSingleton(input);
            return input;
        });
    }

    /**
     * Passes on what the player did. An {@link InputRecorder} writes this down, and not the calls below, which the
     * game's own code would make again in a replay.
     */
    public void feed(InputEvent event) {
        if (event instanceof InputEvent.Press press) {
            release(press.action());
            press(press.action());
        } else if (event instanceof InputEvent.Release release) {
            release(release.action());
        } else if (event instanceof InputEvent.Look turn) {
            look(turn.rightDegrees(), turn.downDegrees());
        }
        recorder.accept(event);
    }

    void recordWith(Consumer<InputEvent> recorder) {
        this.recorder = recorder;
    }

    /** Holds an action down. Pressing one that is down already does nothing, so a repeating key is one press. */
    public void press(String action) {
        if (held.add(action)) {
            (tickIsOpen ? pressed : pressedForNextTick).add(action);
        }
    }

    public void release(String action) {
        held.remove(action);
    }

    /**
     * Names a live source of input, which tells the actions that are really down; null takes it away. After each
     * restore of a snapshot those replace the actions held, so that a key that was down at a save does not stick.
     */
    public void follow(@Nullable Supplier<Collection<String>> device) {
        this.device = device;
    }

    /** {@linkplain #feed Feeds} a release of every action that is down. */
    public void releaseAll() {
        held.stream().sorted().map(InputEvent.Release::new).toList().forEach(this::feed);
    }

    void restored() {
        if (device != null) {
            held.clear();
            held.addAll(device.get());
        }
    }

    /**
     * Turns the view.
     *
     * @throws IllegalArgumentException if an angle is NaN or infinite
     */
    public void look(float rightDegrees, float downDegrees) {
        if (!Float.isFinite(rightDegrees) || !Float.isFinite(downDegrees)) {
            throw new IllegalArgumentException("cannot look by " + rightDegrees + " and " + downDegrees + " degrees");
        }
        look.x = (look.x + rightDegrees % 360) % 360;
        look.y += Math.max(-180, Math.min(180, downDegrees));
    }

    /** Whether an action is down. A press shorter than a tick counts as down for one tick. */
    public boolean isHeld(String action) {
        return held.contains(action) || pressed.contains(action);
    }

    /** Whether an action went down for this tick. Between ticks, it answers for the last one. */
    public boolean wasPressed(String action) {
        return pressed.contains(action);
    }

    /** The degrees to the right (x) and down (y) since this was last called. */
    Vector2f takeLook() {
        Vector2f taken = new Vector2f(look);
        look.zero();
        return taken;
    }

    void openTick() {
        pressed.clear();
        pressed.addAll(pressedForNextTick);
        pressedForNextTick.clear();
        tickIsOpen = true;
    }

    void closeTick() {
        tickIsOpen = false;
    }
}

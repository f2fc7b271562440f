package dev.keel.gameplay;

import dev.keel.ecs.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2f;

/**
 * What the player is doing, as named actions. A window, an {@link InputFile} or any code feeds it, on the world's
 * thread. What is fed before the motors of a tick move counts in that tick; anything later counts in the next.
 */
public final class Input {
    public static final String FORWARD = "forward";
    public static final String BACK = "back";
    public static final String LEFT = "left";
    public static final String RIGHT = "right";
    public static final String JUMP = "jump";
    public static final String SPRINT = "sprint";

    static final List<String> BUILT_IN = List.of(FORWARD, BACK, LEFT, RIGHT, JUMP, SPRINT);

    private final Set<String> held = new HashSet<>();
    private final Set<String> pressed = new HashSet<>();
    private final Set<String> pressedForNextTick = new HashSet<>();
    private final Vector2f look = new Vector2f();
    private boolean tickIsOpen;

    private Input() {}

    /** The world's input, made on first use. */
    public static Input of(World world) {
        return world.findSingleton(Input.class).orElseGet(() -> {
            Input input = new Input();
            world.setSingleton(input);
            return input;
        });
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

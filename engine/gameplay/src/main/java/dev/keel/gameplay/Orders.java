package dev.keel.gameplay;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What a motor is told to do in one tick.
 *
 * @param moves whether any move action is held, even if they cancel out
 * @param forward 1, 0 or -1
 * @param left 1, 0 or -1
 */
record Orders(boolean moves, int forward, int left, boolean sprints, boolean jumps) {
    static final Orders NONE = new Orders(false, 0, 0, false, false);

    static Orders of(Input input) {
        return new Orders(
                input.isHeld(Input.FORWARD)
                        || input.isHeld(Input.BACK)
                        || input.isHeld(Input.LEFT)
                        || input.isHeld(Input.RIGHT),
                axis(input, Input.FORWARD, Input.BACK),
                axis(input, Input.LEFT, Input.RIGHT),
                input.isHeld(Input.SPRINT),
                input.wasPressed(Input.JUMP));
    }

    private static int axis(Input input, String positive, String negative) {
        return (input.isHeld(positive) ? 1 : 0) - (input.isHeld(negative) ? 1 : 0);
    }

    Orders withoutMoving() {
        return new Orders(false, 0, 0, false, jumps);
    }

    /** A unit vector, or zero. */
    Vector3f direction(Vector3fc ahead, Vector3fc leftward) {
        Vector3f sum = ahead.mul(forward, new Vector3f()).fma(left, leftward);
        return forward == 0 && left == 0 ? sum.zero() : sum.normalize();
    }
}

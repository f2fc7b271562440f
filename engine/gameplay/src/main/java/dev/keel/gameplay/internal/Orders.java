package dev.keel.gameplay.internal;

import dev.keel.gameplay.input.Input;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a motor or a free camera is told to go in one tick.
 *
 * @param direction a unit vector, or zero
 * @param throttle the part of full speed, from 0 to 1. Opposite keys held together give 1, and no direction.
 */
public record Orders(Vector3fc direction, float throttle, boolean sprints) {
    /** What the move axes say, given which ways are ahead and to the left. */
    public static Orders of(Input input, Vector3fc ahead, Vector3fc left) {
        Orders orders = along(
                ahead.mul(input.axis(Input.MOVE_Y), new Vector3f()).fma(-input.axis(Input.MOVE_X), left),
                input.isDown(Input.SPRINT));
        boolean cancelOut = !orders.moves() && (input.isDown(Input.FORWARD) || input.isDown(Input.LEFT));
        return cancelOut ? new Orders(orders.direction, 1, orders.sprints) : orders;
    }

    /** What {@code left} and {@code right} alone say. */
    public static Orders sideways(Input input, Vector3fc left) {
        return along(left.mul(-input.axis(Input.MOVE_X), new Vector3f()), input.isDown(Input.SPRINT));
    }

    /** The vector's length is the throttle. */
    public static Orders along(Vector3fc wish, boolean sprints) {
        float length = wish.length();
        if (!(length > 1e-6f)) {
            return new Orders(new Vector3f(), 0, sprints);
        }
        // A unit vector that has been turned is seldom exactly 1 long.
        return new Orders(wish.div(length, new Vector3f()), length > 0.9999f ? 1 : length, sprints);
    }

    public boolean moves() {
        return throttle > 0;
    }
}

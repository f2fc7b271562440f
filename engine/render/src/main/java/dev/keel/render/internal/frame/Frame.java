package dev.keel.render.internal.frame;

import dev.keel.ecs.Clock;
import dev.keel.render.internal.gl.Size;

/**
 * One picture in the making.
 *
 * @param size of the window or the screenshot
 * @param alpha how far through the latest tick the world is shown, from 0 to 1
 * @param dt real seconds since the last frame
 * @param whole whether it waits for every file, as the first frame and a screenshot do
 */
public record Frame(Size size, float alpha, float dt, boolean whole, Effort effort) {
    /** The moment that it shows, in seconds of a clock. */
    public float timeOn(Clock clock) {
        return (float) (clock.time() - (1 - alpha) * clock.dt());
    }
}

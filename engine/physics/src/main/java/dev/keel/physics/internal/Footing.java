package dev.keel.physics.internal;

import dev.keel.physics.internal.JoltQueries.Hit;
import dev.keel.physics.internal.JoltQueries.Obstacles;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a capsule would come to stand if it were lowered.
 *
 * <p>It stands on a surface that its {@link Climb} calls a floor, and on the edge of a step. Half-way up a step the round
 * cap meets the edge at any angle, so the angle cannot tell a step from a cliff or a steep slope. A step is an edge
 * with a level top, and with more footing at most one step below.
 *
 * @param drop how far the capsule must sink to touch
 * @param height the height of the point that it touches
 * @param level the cosine of the slope there: 1 on a flat floor
 * @param body the id of what it touches
 */
record Footing(float drop, float height, float level, int body) {
    /** Jolt's answers are good to about a millimetre; a smaller difference is noise. */
    static final float TOLERANCE = 1e-3f;

    private static final float MAX_WALL_LEVEL = 0.02f;
    private static final float EDGE_PROBE = 0.005f;

    /** The footing within a step below {@code feet}, unless there is none or something else is in the way. */
    static @Nullable Footing below(
            Vector3fc feet, UprightCapsule capsule, Climb climb, JoltQueries queries, Obstacles obstacles) {
        // A slightly smaller ball than the cap slips past the walls that the capsule touches.
        float ball = capsule.radius - TOLERANCE;
        float reach = climb.hold() + climb.step() + capsule.radius;
        Vector3f centre = capsule.along(capsule.radius).add(feet);
        List<Footing> touches = new ArrayList<>();
        List<Footing> tops = new ArrayList<>();
        for (Hit hit : queries.sweepSphere(centre, capsule.along(-reach).add(centre), ball, obstacles)) {
            float level = capsule.up.dot(hit.normal());
            if (level > MAX_WALL_LEVEL) {
                float drop = hit.fraction() * reach - headStart(capsule.radius, ball, level);
                Footing touch = new Footing(drop, capsule.up.dot(hit.point()), level, hit.body());
                touches.add(touch);
                if (climb.isFloor(level) || hasLevelTop(hit, capsule.up, climb, queries, obstacles)) {
                    tops.add(touch);
                }
            }
        }
        float firstDrop = climb.hold() + TOLERANCE;
        for (Footing touch : touches) {
            firstDrop = Math.min(firstDrop, touch.drop + TOLERANCE / touch.level);
        }
        Footing first = null;
        for (Footing top : tops) {
            if (top.drop <= firstDrop
                    && (first == null || top.drop < first.drop)
                    && (climb.isFloor(top.level)
                            || tops.stream().anyMatch(other -> top.isOneStepAbove(other, climb)))) {
                first = top;
            }
        }
        return first;
    }

    /** How much sooner a falling ball of {@code radius} meets the point that a smaller one met at this slope. */
    private static float headStart(float radius, float smaller, float level) {
        float below = smaller * level;
        return (float) Math.sqrt(radius * radius - smaller * smaller + below * below) - below;
    }

    /** Drops a tiny ball just behind the point that was hit. */
    private static boolean hasLevelTop(Hit edge, Vector3fc up, Climb climb, JoltQueries queries, Obstacles obstacles) {
        Vector3f behind = new Vector3f(edge.normal())
                .fma(-up.dot(edge.normal()), up)
                .normalize(-2 * EDGE_PROBE)
                .add(edge.point());
        Vector3f above = new Vector3f(behind).fma(4 * EDGE_PROBE, up);
        List<Hit> top = queries.sweepSphere(above, behind.fma(-2 * EDGE_PROBE, up), EDGE_PROBE, obstacles);
        return !top.isEmpty()
                && top.get(0).fraction() > 0
                && climb.isFloor(up.dot(top.get(0).normal()));
    }

    private boolean isOneStepAbove(Footing other, Climb climb) {
        float rise = height - other.height;
        return rise > EDGE_PROBE && rise <= climb.step();
    }

    /** Whether the capsule is on it already. */
    boolean isTouched() {
        return drop * level < 2 * TOLERANCE;
    }

    /** The height of the feet on it. A flat floor's is rounded to 0.1 mm, so that it is the same at every tick. */
    float restingHeight(float heightNow) {
        return level > 0.99999f ? Math.round(height * 1e4) / 1e4f : heightNow - drop;
    }
}

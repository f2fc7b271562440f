package dev.keel.physics.internal;

import dev.keel.physics.internal.JoltQueries.Hit;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a capsule would come to stand if it were lowered.
 *
 * <p>It stands on a surface no steeper than {@link #MAX_SLOPE}, and on the edge of a step. Half-way up a step the round
 * cap meets the edge at any angle, so the angle cannot tell a step from a cliff or a steep slope. A step is an edge
 * with a level top, and with more footing at most {@link #STEP_HEIGHT} below.
 *
 * @param drop how far the capsule must sink to touch
 * @param height the height of the point that it touches
 * @param level the cosine of the slope there: 1 on a flat floor
 */
record Footing(float drop, float height, float level) {
    static final float MAX_SLOPE = (float) Math.toRadians(50);

    /** 0.3 m, and a little for steps that were placed by eye. */
    static final float STEP_HEIGHT = 0.31f;

    /** Jolt's answers are good to about a millimetre; a smaller difference is noise. */
    static final float TOLERANCE = 1e-3f;

    private static final float MIN_FLOOR_LEVEL = (float) Math.cos(MAX_SLOPE);
    private static final float MAX_WALL_LEVEL = 0.02f;
    private static final float EDGE_PROBE = 0.005f;

    /** The footing within a step below {@code feet}, unless there is none or something else is in the way. */
    static @Nullable Footing below(Vector3fc feet, UprightCapsule capsule, JoltQueries queries, List<Integer> ignored) {
        // A slightly smaller ball than the cap slips past the walls that the capsule touches.
        float ball = capsule.radius - TOLERANCE;
        float reach = 2 * STEP_HEIGHT + capsule.radius;
        Vector3f centre = capsule.along(capsule.radius).add(feet);
        List<Footing> touches = new ArrayList<>();
        List<Footing> tops = new ArrayList<>();
        for (Hit hit : queries.sweepSphere(centre, capsule.along(-reach).add(centre), ball, ignored)) {
            float level = capsule.up.dot(hit.normal());
            if (level > MAX_WALL_LEVEL) {
                float drop = hit.fraction() * reach - headStart(capsule.radius, ball, level);
                Footing touch = new Footing(drop, capsule.up.dot(hit.point()), level);
                touches.add(touch);
                if (touch.isFloor() || hasLevelTop(hit, capsule.up, queries, ignored)) {
                    tops.add(touch);
                }
            }
        }
        float firstDrop = STEP_HEIGHT + TOLERANCE;
        for (Footing touch : touches) {
            firstDrop = Math.min(firstDrop, touch.drop + TOLERANCE / touch.level);
        }
        Footing first = null;
        for (Footing top : tops) {
            if (top.drop <= firstDrop
                    && (first == null || top.drop < first.drop)
                    && (top.isFloor() || tops.stream().anyMatch(top::isOneStepAbove))) {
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
    private static boolean hasLevelTop(Hit edge, Vector3fc up, JoltQueries queries, List<Integer> ignored) {
        Vector3f behind = new Vector3f(edge.normal())
                .fma(-up.dot(edge.normal()), up)
                .normalize(-2 * EDGE_PROBE)
                .add(edge.point());
        Vector3f above = new Vector3f(behind).fma(4 * EDGE_PROBE, up);
        List<Hit> top = queries.sweepSphere(above, behind.fma(-2 * EDGE_PROBE, up), EDGE_PROBE, ignored);
        return !top.isEmpty() && top.get(0).fraction() > 0 && up.dot(top.get(0).normal()) >= MIN_FLOOR_LEVEL;
    }

    private boolean isFloor() {
        return level >= MIN_FLOOR_LEVEL;
    }

    private boolean isOneStepAbove(Footing other) {
        float rise = height - other.height;
        return rise > EDGE_PROBE && rise <= STEP_HEIGHT;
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

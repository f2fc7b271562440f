package dev.keel.physics.internal;

/**
 * What a character can walk up, checked.
 *
 * @param step the highest step in metres, with a little added for steps that were placed by eye
 * @param slope the steepest floor, in radians
 */
public record Climb(float step, float slope) {
    /** The longest piece of a move, in metres, so that each stair is met on its own. */
    static final float STRIDE = 0.2f;

    private static final float STEP_MARGIN = 0.01f;

    /** So that a slope built at the very limit counts, whatever the rounding. */
    private static final float SLOPE_MARGIN_DEGREES = 0.1f;

    private static final int MAX_STEP = 100;
    private static final int MAX_SLOPE_DEGREES = 80;

    public static final Climb STANDARD = of("", 0.3f, 50);

    public static Climb of(String path, float stepHeight, float slopeDegrees) {
        if (!(stepHeight >= 0 && stepHeight <= MAX_STEP)) {
            throw new RefusedValue(
                    path + ".stepHeight",
                    stepHeight + " is not the height of a step",
                    "give a number of metres from 0 to " + MAX_STEP);
        }
        if (!(slopeDegrees >= 1 && slopeDegrees <= MAX_SLOPE_DEGREES)) {
            throw new RefusedValue(
                    path + ".slopeLimit",
                    slopeDegrees + " is not the slope of a floor",
                    "give a number of degrees from 1 to " + MAX_SLOPE_DEGREES);
        }
        return new Climb(stepHeight + STEP_MARGIN, (float) Math.toRadians(slopeDegrees + SLOPE_MARGIN_DEGREES));
    }

    /** Whether a surface can be stood on, by the cosine of its slope. */
    boolean isFloor(float level) {
        return level >= Math.cos(slope);
    }

    /** How far down the feet follow the ground in one stride. */
    float hold() {
        return Math.max(step, STRIDE * (float) Math.tan(slope));
    }
}

package dev.keel.ecs;

/**
 * Turns the uneven real time between frames into ticks of one length, so that a game runs the same on every machine.
 *
 * <pre>{@code
 * World world = new World();
 * FixedStep clock = new FixedStep(0.25f);
 * for (int ticks = clock.advance(0.625); ticks > 0; ticks--) {
 *     world.step(clock.dt());
 * }
 * assert world.frame() == 2 && clock.alpha() == 0.5f;
 * }</pre>
 */
public final class FixedStep {
    private static final int DEFAULT_MAX_TICKS = 8;

    /** A float such as 1/60f is a little off the time it stands for, which must not make a frame miss its tick. */
    private static final double SLACK = 1e-6;

    private final float dt;
    private final int maxTicks;
    private double ticksOwed;

    /** Ticks of {@code dt} seconds, at most eight for one frame. */
    public FixedStep(float dt) {
        this(dt, DEFAULT_MAX_TICKS);
    }

    /** Ticks of {@code dt} seconds, at most {@code maxTicks} for one frame. */
    public FixedStep(float dt, int maxTicks) {
        if (!(dt > 0) || Float.isInfinite(dt)) {
            throw new IllegalArgumentException("A tick must last a positive, finite number of seconds, not " + dt);
        }
        if (maxTicks < 1) {
            throw new IllegalArgumentException("A frame must be allowed at least one tick, not " + maxTicks);
        }
        this.dt = dt;
        this.maxTicks = maxTicks;
    }

    /** The length of a tick, in seconds. */
    public float dt() {
        return dt;
    }

    /**
     * Adds real time, and returns how many ticks are now due. Ticks beyond the cap are dropped, so a game that cannot
     * keep up slows down instead of falling ever further behind.
     */
    public int advance(double elapsedSeconds) {
        if (!(elapsedSeconds >= 0) || Double.isInfinite(elapsedSeconds / dt)) {
            throw new IllegalArgumentException("Elapsed time must be finite and not negative, not " + elapsedSeconds);
        }
        ticksOwed += elapsedSeconds / dt;
        double due = Math.floor(ticksOwed + SLACK);
        ticksOwed = Math.max(0, ticksOwed - due);
        return (int) Math.min(due, maxTicks);
    }

    /** How far real time is from the last tick to the next, from 0 up to 1: the weight for interpolating a drawing. */
    public float alpha() {
        return (float) ticksOwed;
    }
}

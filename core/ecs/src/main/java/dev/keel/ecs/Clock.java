package dev.keel.ecs;

import dev.keel.reflect.Reference;

/**
 * A flow of game time, for the systems, entities and timers on it. Each clock follows the world's ticks by itself: to
 * pause the main one leaves the others running. A change takes effect from the next tick.
 *
 * <p>A tick's length is first fixed, then multiplied, then capped, then averaged, as far as each is asked for.
 *
 * <pre>{@code
 * World world = new World();
 * Clock slow = world.clock("slow").setMultiplier(0.25f);
 * int[] rings = {0};
 * slow.every(0.5, () -> rings[0]++);
 * world.step(4);
 * assert slow.time() == 1 && rings[0] == 2;
 * }</pre>
 */
@Reference
public final class Clock {
    /** The name of {@link World#clock()}. */
    public static final String MAIN = "main";

    private static final int MAX_AVERAGED = 10_000;

    /** A float such as 1/50f is a little short of the time it stands for, which must not make anything a tick late. */
    static final double SLACK = 2e-7;

    final Timers timers;
    boolean paused;
    float frequency;
    float fixedDt;
    float multiplier = 1;
    float maxDt;

    /** The lengths of the latest ticks before averaging, as a ring. */
    float[] recent = new float[1];

    long recorded;
    double sinceTick;
    double ticksOwed;
    double time;
    float dt;
    boolean ticking;

    /** Whether it was made before its world's first tick, so that a restore never takes it away. */
    boolean isOfSetup;

    private final World world;
    private final String name;

    Clock(World world, String name) {
        this.world = world;
        this.name = name;
        timers = new Timers(world, this);
    }

    /** As given to {@link World#clock(String)}. */
    public String name() {
        return name;
    }

    /** The seconds that have passed on this clock. */
    public double time() {
        return time;
    }

    /** The seconds that the world's current or latest tick added: zero if this clock sat it out. */
    public float dt() {
        return dt;
    }

    /** Whether it takes part in the world's current or latest tick. If not, nothing on it runs. */
    public boolean isTicking() {
        return ticking;
    }

    /** See {@link #setPaused}. */
    public boolean isPaused() {
        return paused;
    }

    /** While it is paused no time passes on it. */
    public Clock setPaused(boolean paused) {
        world.tasks.beforeUse();
        this.paused = paused;
        return this;
    }

    /** See {@link #setFrequency}. */
    public float frequency() {
        return frequency;
    }

    /** Ticks this often a second, each time by all the time since the last; 0, as at first, means with every tick. */
    public Clock setFrequency(float hertz) {
        frequency = check(hertz, "frequency");
        return this;
    }

    /** See {@link #setFixedDt}. */
    public float fixedDt() {
        return fixedDt;
    }

    /** Counts each tick as this long, however long it was; 0, as at first, leaves it as it is. */
    public Clock setFixedDt(float seconds) {
        fixedDt = check(seconds, "fixed dt");
        return this;
    }

    /** See {@link #setMultiplier}. */
    public float multiplier() {
        return multiplier;
    }

    /** Slows time down or speeds it up; 1 at first. */
    public Clock setMultiplier(float factor) {
        multiplier = check(factor, "multiplier");
        return this;
    }

    /** See {@link #setMaxDt}. */
    public float maxDt() {
        return maxDt;
    }

    /** Counts no tick as longer than this; 0, as at first, means no cap. */
    public Clock setMaxDt(float seconds) {
        maxDt = check(seconds, "cap");
        return this;
    }

    /** See {@link #setAveragedOver}. */
    public int averagedOver() {
        return recent.length;
    }

    /** Smooths dt to the mean of this many ticks, up to 10,000; 1 at first. */
    public Clock setAveragedOver(int ticks) {
        world.tasks.beforeUse();
        if (ticks < 1 || ticks > MAX_AVERAGED) {
            throw new IllegalArgumentException("The clock '" + name + "' cannot average over " + ticks
                    + " ticks. Fix: give from 1 to " + MAX_AVERAGED);
        }
        if (ticks != recent.length) {
            recent = new float[ticks];
            recorded = 0;
        }
        return this;
    }

    /**
     * Runs an action once, in the first tick by which this many seconds have passed on the clock. Timers fire after the
     * input systems, earliest first. A snapshot keeps the timer if the action is an {@link EntityMethod},
     * or if a module set it in its {@code start}.
     */
    public GameTimer after(double seconds, Runnable action) {
        return timers.add(seconds, 1, action);
    }

    /** Runs an action every so many seconds until it is cancelled, several times in a tick if that many are due. */
    public GameTimer every(double seconds, Runnable action) {
        return timers.add(seconds, GameTimer.FOR_EVER, action);
    }

    /** As {@link #every(double, Runnable)}, a given number of times. */
    public GameTimer every(double seconds, int times, Runnable action) {
        if (times < 1) {
            throw new IllegalArgumentException("A timer cannot fire " + times + " times. Fix: give 1 or more");
        }
        return timers.add(seconds, times, action);
    }

    @Override
    public String toString() {
        return "Clock '" + name + "'";
    }

    void advance(float worldDt) {
        ticking = !paused && isDue(worldDt);
        dt = ticking ? modified((float) sinceTick) : 0;
        if (ticking) {
            sinceTick = 0;
            time += dt;
        }
    }

    private boolean isDue(float worldDt) {
        sinceTick += worldDt;
        if (frequency == 0) {
            return true;
        }
        ticksOwed += (double) worldDt * frequency * (1 + SLACK);
        boolean due = ticksOwed >= 1;
        ticksOwed %= 1;
        return due;
    }

    private float modified(float elapsed) {
        float length = Math.min((fixedDt > 0 ? fixedDt : elapsed) * multiplier, maxDt > 0 ? maxDt : Float.MAX_VALUE);
        recent[(int) (recorded++ % recent.length)] = length;
        double sum = 0;
        for (float each : recent) {
            sum += each;
        }
        return (float) (sum / (double) Math.min(recorded, recent.length));
    }

    private float check(float value, String what) {
        world.tasks.beforeUse();
        if (!(value >= 0) || Float.isInfinite(value)) {
            throw new IllegalArgumentException("The " + what + " of the clock '" + name + "' cannot be " + value
                    + ". Fix: give a finite number, 0 or more");
        }
        return value;
    }
}

package dev.keel.scene;

import dev.keel.ecs.Clock;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Unit;

/** How a scene sets a {@link Clock} when it loads. */
@Reflect
public final class ClockSettings {
    /** Ticks a second; 0 for every tick of the world. */
    @Range(min = 0)
    public float frequency;

    /** Counts each tick as this long; 0 leaves it as it is. */
    @Range(min = 0)
    @Unit("s")
    public float fixedDt;

    /** Slows time down or speeds it up. */
    @Range(min = 0)
    public float multiplier = 1;

    /** Counts no tick as longer than this; 0 for no cap. */
    @Range(min = 0)
    @Unit("s")
    public float maxDt;

    /** Smooths dt to the mean of this many ticks. */
    @Range(min = 1, max = 10_000)
    public int averagedOver = 1;

    /** Whether it starts out paused. */
    public boolean paused;

    public ClockSettings() {}

    void applyTo(Clock clock) {
        clock.setFrequency(frequency)
                .setFixedDt(fixedDt)
                .setMultiplier(multiplier)
                .setMaxDt(maxDt)
                .setAveragedOver(averagedOver)
                .setPaused(paused);
    }
}

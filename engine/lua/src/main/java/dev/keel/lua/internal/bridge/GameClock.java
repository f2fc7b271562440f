package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Clock;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Members;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;

/** A clock, as a script sees it. */
@Reflect(fields = Members.NONE)
abstract class GameClock {
    final Clock clock;

    private GameClock(Clock clock) {
        this.clock = clock;
    }

    static GameClock of(Clock clock) {
        return new GameClock(clock) {};
    }

    /** The name by which world:clock finds it. */
    @Expose
    @ReadOnly
    String getName() {
        return clock.name();
    }

    /** The seconds that have passed on it. */
    @Expose
    @ReadOnly
    double getTime() {
        return clock.time();
    }

    /** The seconds that the latest tick added. */
    @Expose
    @ReadOnly
    float getDt() {
        return clock.dt();
    }

    /** While it is paused, no time passes on it and nothing on it updates. */
    @Expose
    boolean isPaused() {
        return clock.isPaused();
    }

    void setPaused(boolean paused) {
        clock.setPaused(paused);
    }

    /** Slows time down or speeds it up. */
    @Expose
    @Range(min = 0)
    float getMultiplier() {
        return clock.multiplier();
    }

    void setMultiplier(float factor) {
        clock.setMultiplier(factor);
    }

    /** Ticks a second; 0 for every tick of the world. */
    @Expose
    @Range(min = 0)
    float getFrequency() {
        return clock.frequency();
    }

    void setFrequency(float hertz) {
        clock.setFrequency(hertz);
    }
}

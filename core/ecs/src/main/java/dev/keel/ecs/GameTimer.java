package dev.keel.ecs;

import dev.keel.reflect.Reference;

/** An action that waits on a {@link Clock}. If it throws, that is reported and the timer ends. */
@Reference
public final class GameTimer {
    static final int FOR_EVER = -1;

    final Runnable action;
    final double interval;

    /** Which timer of its clock it is. Among those due at once, the oldest fires first. */
    long number;

    /** The clock's time at which it next fires. */
    double due;

    final int times;
    int timesLeft;

    final Timers timers;

    GameTimer(Timers timers, long number, double interval, int times, Runnable action) {
        this.timers = timers;
        this.number = number;
        this.interval = interval;
        this.times = times;
        timesLeft = times;
        this.action = action;
    }

    /** Whether it will fire again. */
    public boolean isActive() {
        return timesLeft != 0 && !(action instanceof EntityMethod method && method.isGone());
    }

    /** The seconds on its clock until it next fires; zero if it never will. */
    public double remaining() {
        return isActive() ? Math.max(0, due - timers.clock.time) : 0;
    }

    /** Ends it, if it has not ended. */
    public void cancel() {
        timers.cancel(this);
    }
}

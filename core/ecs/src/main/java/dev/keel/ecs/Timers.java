package dev.keel.ecs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/** The timers of one clock, in the order they are due. */
final class Timers {
    /** How far one timer catches up in a tick. Beyond that its turns are dropped, so that no tick is endless. */
    private static final int MAX_TURNS_OWED = 10_000;

    final Clock clock;
    final NavigableSet<GameTimer> waiting = new TreeSet<>(
            Comparator.<GameTimer>comparingDouble(timer -> timer.due).thenComparingLong(timer -> timer.number));

    long made;

    private final World world;

    Timers(World world, Clock clock) {
        this.world = world;
        this.clock = clock;
    }

    GameTimer add(double seconds, int times, Runnable action) {
        world.tasks.beforeUse();
        if (!(seconds >= 0) || Double.isInfinite(seconds) || (seconds == 0 && times != 1)) {
            throw new IllegalArgumentException("A timer cannot wait " + seconds
                    + " seconds. Fix: give a finite time, above 0 for one that repeats");
        }
        GameTimer timer = new GameTimer(
                this, made++, seconds * (1 - Clock.SLACK), times, Objects.requireNonNull(action, "The action is null"));
        timer.due = clock.time + timer.interval;
        waiting.add(timer);
        world.setups.noteTimer(timer);
        return timer;
    }

    void cancel(GameTimer timer) {
        world.tasks.beforeUse();
        timer.timesLeft = 0;
        waiting.remove(timer);
    }

    void fireDue() {
        if (!clock.ticking || !isAnyDue()) {
            return;
        }
        // Those that an action sets wait for the next tick, even if they are due at once.
        long firstNew = made;
        List<GameTimer> later = new ArrayList<>();
        try {
            while (isAnyDue() && !world.isClosed()) {
                GameTimer timer = Objects.requireNonNull(waiting.pollFirst());
                if (timer.number >= firstNew) {
                    later.add(timer);
                } else if (timer.isActive()) {
                    fire(timer, later);
                }
            }
        } finally {
            later.stream().filter(GameTimer::isActive).forEach(waiting::add);
        }
    }

    private boolean isAnyDue() {
        return !waiting.isEmpty() && waiting.first().due <= clock.time;
    }

    private void fire(GameTimer timer, List<GameTimer> later) {
        if (timer.timesLeft != GameTimer.FOR_EVER) {
            timer.timesLeft--;
        }
        if (timer.timesLeft != 0) {
            double next = Math.max(timer.due + timer.interval, clock.time - MAX_TURNS_OWED * timer.interval);
            // An interval too small to add to the time would never get past it.
            Collection<GameTimer> queue = next > timer.due ? waiting : later;
            timer.due = next;
            queue.add(timer);
        }
        try {
            timer.action.run();
        } catch (Throwable thrown) {
            cancel(timer);
            if (!world.mishaps.passesOn(thrown)) {
                world.mishaps.report(Mishaps.describe("a timer", thrown, ", so it is cancelled", timer.action)
                        .in(timer.action instanceof EntityMethod method ? method.toString() : clock.toString()));
            }
        }
    }
}

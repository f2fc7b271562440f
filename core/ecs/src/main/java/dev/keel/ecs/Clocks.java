package dev.keel.ecs;

import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A world's clocks, in the order they were first asked for. */
final class Clocks {
    final List<Clock> all = new ArrayList<>();
    final Clock main;

    private final World world;
    private final Map<String, Clock> byName = new HashMap<>();

    /** The length of the tick that is running, which a clock made during it joins; NaN between ticks. */
    private float runningDt = Float.NaN;

    private boolean hasTicked;

    Clocks(World world) {
        this.world = world;
        main = named(Clock.MAIN);
    }

    Clock named(String name) {
        Clock clock = byName.get(Objects.requireNonNull(name, "The clock's name is null"));
        if (clock == null) {
            clock = new Clock(world, name);
            byName.put(name, clock);
            all.add(clock);
            clock.isOfSetup = !hasTicked;
            if (isInTick()) {
                clock.advance(runningDt);
            }
        }
        return clock;
    }

    Clock of(int index) {
        if (!world.storage.archetypeOf(index).isOnOwnClock()) {
            return main;
        }
        String name = ((OnClock) world.storage.load(index, PartType.of(OnClock.class))).name();
        return name == null || name.isEmpty() ? main : named(name);
    }

    Clock requireOwn(Clock clock) {
        if (!clock.equals(byName.get(clock.name()))) {
            throw new IllegalArgumentException(
                    clock + " belongs to another world. Fix: ask this world for its own, with clock(name)");
        }
        return clock;
    }

    boolean isInTick() {
        return !Float.isNaN(runningDt);
    }

    void replace(Collection<Clock> clocks) {
        all.clear();
        all.addAll(clocks);
        byName.clear();
        all.forEach(clock -> byName.put(clock.name(), clock));
    }

    void beginTick(float dt) {
        runningDt = dt;
        hasTicked = true;
        for (int i = 0; i < all.size(); i++) {
            all.get(i).advance(dt);
        }
    }

    void fireTimers() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).timers.fireDue();
        }
    }

    void endTick() {
        runningDt = Float.NaN;
    }
}

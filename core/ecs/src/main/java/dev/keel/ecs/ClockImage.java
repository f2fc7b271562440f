package dev.keel.ecs;

import dev.keel.ecs.internal.image.WorldImage.ClockState;
import dev.keel.ecs.internal.image.WorldImage.ModuleAction;
import dev.keel.ecs.internal.image.WorldImage.TimerState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Takes the state of clocks and timers, and puts it back. A clock stays the same object, since systems hold it. */
final class ClockImage {
    private final World world;

    /** The world's clocks, and those that it will have after the restore. */
    private final Map<String, Clock> clocks = new HashMap<>();

    private final List<GameTimer> timers = new ArrayList<>();
    private final Map<GameTimer, TimerState> ofModules = new HashMap<>();

    ClockImage(World world) {
        this.world = world;
        world.clocks.all.forEach(clock -> clocks.put(clock.name(), clock));
    }

    List<ClockState> clocks() {
        return world.clocks.all.stream().map(ClockImage::stateOf).toList();
    }

    private static ClockState stateOf(Clock clock) {
        return new ClockState(
                clock.name(),
                clock.time,
                clock.paused,
                clock.frequency,
                clock.fixedDt,
                clock.multiplier,
                clock.maxDt,
                clock.recent,
                clock.recorded,
                clock.sinceTick,
                clock.ticksOwed,
                clock.dt,
                clock.ticking,
                clock.timers.made);
    }

    List<TimerState> timers() {
        List<TimerState> states = new ArrayList<>();
        world.clocks.all.stream()
                .flatMap(clock -> clock.timers.waiting.stream())
                .filter(timer -> timer.action instanceof EntityMethod && timer.isActive())
                .forEach(timer -> states.add(stateOf(timer, timer.action)));
        world.setups.timers.forEach((action, timer) -> states.add(stateOf(timer, action)));
        return states;
    }

    static TimerState stateOf(GameTimer timer, Object action) {
        return new TimerState(
                timer.timers.clock.name(), timer.number, timer.due, timer.interval, timer.timesLeft, action);
    }

    /** One with another clock or interval is not the timer that was saved: the module has been changed since. */
    Optional<GameTimer> timerOfModule(TimerState state, ModuleAction action) {
        Optional<GameTimer> same = Optional.ofNullable(world.setups.timers.get(action))
                .filter(timer -> timer.interval == state.interval()
                        && timer.timers.clock.name().equals(state.clock()));
        same.ifPresent(timer -> ofModules.put(timer, state));
        return same;
    }

    Clock clock(String name) {
        return clocks.computeIfAbsent(name, unused -> new Clock(world, name));
    }

    GameTimer timer(TimerState state) {
        GameTimer timer = new GameTimer(
                clock(state.clock()).timers, state.number(), state.interval(), state.timesLeft(), (Runnable)
                        state.action());
        timer.due = state.due();
        timers.add(timer);
        return timer;
    }

    static void check(List<ClockState> clocks, List<TimerState> timers) {
        for (ClockState clock : clocks) {
            Imaging.require(
                    clock.recent().length > 0
                            && clock.recorded() >= 0
                            && areTimes(clock.time(), clock.frequency(), clock.fixedDt(), clock.multiplier())
                            && areTimes(clock.maxDt(), clock.sinceTick(), clock.ticksOwed()),
                    "a clock has impossible settings");
        }
        timers.forEach(timer -> Imaging.require(areTimes(timer.interval(), timer.due()), "a timer has no time"));
    }

    private static boolean areTimes(double... values) {
        return DoubleStream.of(values).allMatch(value -> value >= 0);
    }

    void put(List<ClockState> states) {
        Set<Clock> kept = new LinkedHashSet<>();
        for (ClockState state : states) {
            kept.add(set(clock(state.name()), state));
        }
        for (Clock clock : world.clocks.all) {
            // One that the snapshot lacks came later in the game, unless it is part of how the world was set up.
            if ((clock.isOfSetup || isOfSystem(clock) || isOfModule(clock)) && kept.add(clock)) {
                clock.time = 0;
            }
            clock.timers.waiting.forEach(timer -> timer.timesLeft = 0);
            clock.timers.waiting.clear();
        }
        world.clocks.replace(kept);
        world.setups.timers.values().forEach(this::resume);
        timers.stream().filter(timer -> timer.timesLeft != 0).forEach(timer -> timer.timers.waiting.add(timer));
    }

    /** One that the snapshot does not know starts from now. */
    private void resume(GameTimer timer) {
        TimerState state = ofModules.get(timer);
        timer.number = state == null ? timer.timers.made++ : state.number();
        timer.due = state == null ? timer.timers.clock.time + timer.interval : state.due();
        timer.timesLeft = state == null ? timer.times : state.timesLeft();
        timers.add(timer);
    }

    private boolean isOfModule(Clock clock) {
        return world.setups.timers.values().stream().anyMatch(timer -> timer.timers.clock.equals(clock));
    }

    private boolean isOfSystem(Clock clock) {
        return world.systems().stream().anyMatch(system -> clock.equals(system.clock));
    }

    private static Clock set(Clock clock, ClockState state) {
        clock.time = state.time();
        clock.paused = state.paused();
        clock.frequency = state.frequency();
        clock.fixedDt = state.fixedDt();
        clock.multiplier = state.multiplier();
        clock.maxDt = state.maxDt();
        clock.recent = state.recent();
        clock.recorded = state.recorded();
        clock.sinceTick = state.sinceTick();
        clock.ticksOwed = state.ticksOwed();
        clock.dt = state.dt();
        clock.ticking = state.ticking();
        clock.timers.made = state.timersMade();
        return clock;
    }
}

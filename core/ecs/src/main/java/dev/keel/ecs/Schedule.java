package dev.keel.ecs;

import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A world's systems, and the order of a tick. */
final class Schedule {
    private static final Phase[] TICK = {Phase.INPUT, Phase.UPDATE, Phase.PHYSICS, Phase.LATE};

    final Deque<Runnable> afterTick = new ArrayDeque<>();
    long ticks;
    float lastDt;
    float alpha = 1;

    private final World world;
    private final Behaviours behaviours;
    private final Requirements requirements;
    private final Map<String, ScheduledSystem> byName = new LinkedHashMap<>();
    private final Set<String> reportedNames = new HashSet<>();
    private List<ScheduledSystem> ordered = List.of();
    private boolean namesAreChecked;
    private boolean running;
    boolean stepping;

    Schedule(World world, Behaviours behaviours, Requirements requirements) {
        this.world = world;
        this.behaviours = behaviours;
        this.requirements = requirements;
        add("timers", Phase.INPUT, (unused, dt) -> world.clocks.fireTimers()).last();
        add("behaviours", Phase.UPDATE, (unused, dt) -> behaviours.update())
                .on(null)
                .first();
    }

    ScheduledSystem add(String name, Phase phase, WorldSystem system) {
        if (byName.containsKey(Objects.requireNonNull(name, "The name is null"))) {
            throw new IllegalArgumentException(
                    "There is already a system named '" + name + "'. Fix: add it once, or give this one another name");
        }
        ScheduledSystem added = new ScheduledSystem(
                world,
                this,
                name,
                Objects.requireNonNull(phase, "The phase is null"),
                Objects.requireNonNull(system, "The system is null"));
        byName.put(name, added);
        reorder(() -> byName.remove(name));
        return added;
    }

    void remove(ScheduledSystem system) {
        system.removed = true;
        byName.remove(system.name(), system);
        reorder(() -> {});
    }

    List<ScheduledSystem> systems() {
        return ordered;
    }

    ScheduledSystem named(String name) {
        ScheduledSystem system = byName.get(name);
        if (system == null) {
            throw new IllegalArgumentException(
                    "There is no system named '" + name + "'. Fix: " + Names.suggest(name, byName.keySet()));
        }
        return system;
    }

    /** Works out the order after a change, which {@code undo} takes back if there is none. */
    void reorder(Runnable undo) {
        try {
            ordered = new SystemOrder(byName).sort();
            namesAreChecked = false;
        } catch (IllegalArgumentException impossible) {
            undo.run();
            throw impossible;
        }
    }

    void step(float dt) {
        begin(dt);
        stepping = true;
        try {
            lastDt = dt;
            world.clocks.beginTick(dt);
            requirements.reportUnowned();
            behaviours.catchUp();
            for (Phase phase : TICK) {
                run(phase, dt);
            }
            world.tasks.awaitAll();
            ticks++;
        } finally {
            world.clocks.endTick();
            stepping = false;
            running = false;
        }
        while (!afterTick.isEmpty()) {
            afterTick.remove().run();
        }
    }

    void render(float dt) {
        begin(dt);
        try {
            run(Phase.RENDER, dt);
            world.tasks.awaitAll();
        } finally {
            running = false;
        }
    }

    private void begin(float dt) {
        if (!(dt >= 0) || Float.isInfinite(dt)) {
            throw new IllegalArgumentException("dt must be a finite number of seconds and not negative, not " + dt);
        }
        if (running) {
            throw new IllegalStateException(
                    "The world is already running its systems. Fix: call step and render from the game loop only");
        }
        if (!namesAreChecked) {
            namesAreChecked = true;
            ordered.forEach(this::reportUnknownNames);
        }
        running = true;
    }

    private void reportUnknownNames(ScheduledSystem system) {
        Stream.concat(system.place.before().stream(), system.place.after().stream())
                .filter(name -> !byName.containsKey(name) && reportedNames.add(name))
                .forEach(name -> world.report(Problem.warning(
                                "the system " + system + " is ordered against '" + name + "', and there is none")
                        .withFix(Names.suggest(name, byName.keySet()))));
    }

    private void run(Phase phase, float dt) {
        List<ScheduledSystem> systems = ordered;
        // A closed world's modules have released what systems need.
        for (int i = 0; i < systems.size() && !world.isClosed(); i++) {
            if (systems.get(i).phase() == phase) {
                systems.get(i).run(dt);
            }
        }
    }
}

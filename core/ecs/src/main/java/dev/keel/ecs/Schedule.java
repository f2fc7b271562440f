package dev.keel.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A world's systems, and the order of a tick. */
final class Schedule {
    private record Entry(String name, Phase phase, WorldSystem system) {}

    private final World world;
    private final Behaviours behaviours;
    private final List<Entry> systems = new ArrayList<>();
    private boolean running;
    private long ticks;

    Schedule(World world, Behaviours behaviours) {
        this.world = world;
        this.behaviours = behaviours;
    }

    void add(String name, Phase phase, WorldSystem system) {
        if (systems.stream().anyMatch(entry -> entry.name().equals(name))) {
            throw new IllegalArgumentException(
                    "There is already a system named '" + name + "'. Fix: add it once, or give this one another name");
        }
        systems.add(
                new Entry(Objects.requireNonNull(name), Objects.requireNonNull(phase), Objects.requireNonNull(system)));
    }

    long ticks() {
        return ticks;
    }

    void step(float dt) {
        begin(dt);
        try {
            behaviours.catchUp();
            run(Phase.INPUT, dt);
            behaviours.update(dt);
            run(Phase.UPDATE, dt);
            run(Phase.PHYSICS, dt);
            run(Phase.LATE, dt);
            ticks++;
        } finally {
            running = false;
        }
    }

    void render(float dt) {
        begin(dt);
        try {
            run(Phase.RENDER, dt);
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
        running = true;
    }

    private void run(Phase phase, float dt) {
        // By index, since a system may add another; and a closed world's modules have released what systems need.
        for (int i = 0; i < systems.size() && !world.isClosed(); i++) {
            if (systems.get(i).phase() == phase) {
                systems.get(i).system().run(world, dt);
            }
        }
    }
}

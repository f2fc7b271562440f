package dev.keel.ecs;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A system as one world runs it: its place in the tick, its clock, and the time it takes. A change of place takes
 * effect when the phase next begins.
 *
 * <pre>{@code
 * World world = new World();
 * StringBuilder log = new StringBuilder();
 * world.addSystem("shoot", Phase.UPDATE, (w, dt) -> log.append("bang"));
 * ScheduledSystem aim = world.addSystem("aim", Phase.UPDATE, (w, dt) -> log.append("ready, ")).before("shoot");
 * world.step(1);
 * assert log.toString().equals("ready, bang") && aim.runs() == 1;
 * }</pre>
 */
public final class ScheduledSystem {
    /** @param rank negative for the start of the phase, positive for its end */
    record Place(List<String> before, List<String> after, int rank) {}

    Place place = new Place(List.of(), List.of(), 0);
    boolean removed;

    private final World world;
    private final Schedule schedule;
    private final String name;
    private final Phase phase;
    private final WorldSystem system;

    @Nullable
    Clock clock;

    private boolean enabled = true;
    private long runs;
    private long lastNanos;
    private long totalNanos;

    ScheduledSystem(World world, Schedule schedule, String name, Phase phase, WorldSystem system) {
        this.world = world;
        this.schedule = schedule;
        this.name = name;
        this.phase = phase;
        this.system = system;
        // Input must be read and frames drawn while the game is paused.
        clock = phase == Phase.INPUT || phase == Phase.RENDER ? null : world.clocks.main;
    }

    /** As given to {@link World#addSystem}. */
    public String name() {
        return name;
    }

    /** The part of the tick, or of the frame, in which it runs. */
    public Phase phase() {
        return phase;
    }

    /**
     * Runs it before the systems of these names, which may be added later. A name that no system has by the next tick
     * is reported.
     *
     * @throws IllegalArgumentException if no order could satisfy that; nothing then changes
     */
    public ScheduledSystem before(String... others) {
        return move(new Place(plus(place.before, others), place.after, place.rank));
    }

    /** The opposite of {@link #before}. */
    public ScheduledSystem after(String... others) {
        return move(new Place(place.before, plus(place.after, others), place.rank));
    }

    /** Runs it at the start of its phase, after earlier systems that asked the same. */
    public ScheduledSystem first() {
        return move(new Place(place.before, place.after, -1));
    }

    /** Runs it at the end of its phase, before later systems that ask the same. */
    public ScheduledSystem last() {
        return move(new Place(place.before, place.after, 1));
    }

    /**
     * Runs it only when this clock ticks, and with that clock's dt; with null, in every tick and with the world's own.
     * At first, input and drawing are on no clock and all else is on the main one.
     */
    public ScheduledSystem on(@Nullable Clock clock) {
        world.tasks.beforeUse();
        if (clock != null && phase == Phase.RENDER) {
            throw new IllegalArgumentException("The system '" + name
                    + "' draws frames, and clocks count ticks. Fix: read the clock's time() inside the system");
        }
        this.clock = clock == null ? null : world.clocks.requireOwn(clock);
        return this;
    }

    /** See {@link #setEnabled}. */
    public boolean isEnabled() {
        return enabled;
    }

    /** A disabled system keeps its place, and does not run. */
    public ScheduledSystem setEnabled(boolean enabled) {
        world.tasks.beforeUse();
        this.enabled = enabled;
        return this;
    }

    /** Takes it out of the world, which frees its name. */
    public void remove() {
        world.tasks.beforeUse();
        schedule.remove(this);
    }

    /** How often it has run. */
    public long runs() {
        return runs;
    }

    /** The real time that its latest run took, without any job that it left running. */
    public long lastNanos() {
        return lastNanos;
    }

    /** The real time that all its runs took. */
    public long totalNanos() {
        return totalNanos;
    }

    @Override
    public String toString() {
        return "'" + name + "'";
    }

    void run(float worldDt) {
        if (removed || !enabled || (clock != null && !clock.ticking)) {
            return;
        }
        long start = System.nanoTime();
        try {
            system.run(world, clock == null ? worldDt : clock.dt);
        } finally {
            lastNanos = System.nanoTime() - start;
            totalNanos += lastNanos;
            runs++;
        }
    }

    private ScheduledSystem move(Place to) {
        world.tasks.beforeUse();
        Place from = place;
        place = to;
        schedule.reorder(() -> place = from);
        return this;
    }

    private static List<String> plus(List<String> names, String[] more) {
        return Stream.concat(names.stream(), List.of(more).stream()).toList();
    }
}

package dev.keel.gameplay.objects;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.internal.Mistakes;
import dev.keel.reflect.Problem;
import dev.keel.scene.Prefab;
import java.util.function.Supplier;

/** Holds spawning and ageing to the {@link SpawnLimits}. What it refuses is reported once, and the game goes on. */
final class Budget {
    private static final SpawnLimits DEFAULTS = new SpawnLimits();

    /** In one tick, for all that is aged. */
    private static final int MAX_AGEING_STEPS = 200_000;

    /** How many objects, each made by the one before, have led to the turn that is being taken. */
    private int generation;

    private final World world;
    private final Mistakes mistakes;
    private final Query everyone;
    private final Query spawners;
    private long spawned;
    private long ageingSteps;
    private int ageings;

    Budget(World world, Mistakes mistakes) {
        this.world = world;
        this.mistakes = mistakes;
        everyone = world.query().includeDisabled();
        spawners = everyone.with(Spawner.class);
    }

    /** Call it as a tick ends, so that a restored world has all that the saved one had left. */
    void renew() {
        spawned = 0;
        ageingSteps = 0;
    }

    /** How many of the instances that a spawner wants it may make. They count as made. */
    int grant(Entity maker, Prefab prefab, int wanted) {
        SpawnLimits limits = world.findSingleton(SpawnLimits.class).orElse(DEFAULTS);
        if (generation >= limits.generations) {
            refuse(maker, limits.generations + " generations in one tick", "generations");
            return 0;
        }
        long granted = Math.max(0, limits.objects - Math.max(spawned, everyone.count())) / prefab.size();
        if (granted < wanted) {
            refuse(maker, limits.objects + " objects", "objects");
        }
        int spawnersInEach = prefab.count(Spawner.class);
        long room = spawnersInEach == 0 ? wanted : Math.max(0, limits.spawners - spawners.count()) / spawnersInEach;
        if (room < wanted) {
            refuse(maker, limits.spawners + " spawners", "spawners");
        }
        granted = Math.min(wanted, Math.min(granted, room));
        spawned += granted * prefab.size();
        return (int) granted;
    }

    <T> T inNextGeneration(Supplier<T> work) {
        generation++;
        try {
            return work.get();
        } finally {
            generation--;
        }
    }

    <T> T whileAgeing(Supplier<T> work) {
        ageings++;
        try {
            return work.get();
        } finally {
            ageings--;
        }
    }

    /** Each frame of a sprite beyond one in a step of ageing counts as a step, since it costs as much. */
    void noteFrames(int frames) {
        if (ageings > 0 && frames > 1) {
            ageingSteps += frames - 1;
        }
    }

    boolean grantAgeingStep(Entity aged) {
        if (ageingSteps < MAX_AGEING_STEPS) {
            ageingSteps++;
            return true;
        }
        mistakes.report(
                aged,
                "Age.seconds",
                Problem.warning("ageing stops at the limit of " + MAX_AGEING_STEPS + " steps in one tick")
                        .withFix("age fewer objects or by less, or slow their sprite animations"));
        return false;
    }

    private void refuse(Entity maker, String limit, String setting) {
        mistakes.report(
                maker,
                "Spawner.prefabs",
                Problem.error("spawning stops at the limit of " + limit)
                        .withFix("give what is spawned a Lifetime or the spawner a limit, see that no prefab spawns"
                                + " itself without end, or raise SpawnLimits." + setting));
    }
}

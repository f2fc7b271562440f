package dev.keel.bench.peers;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Sets a contender up for each work. All of them get the same entities in the same order. */
final class Trials {
    /** Ashley searches its lists for each entity that it removes: a million would take many minutes. */
    static final int ASHLEY_REMOVALS = 200;

    private static final int CHURNS = 3;

    private Trials() {}

    static Trial iterate(Contender contender, int size) {
        return RepeatedTrial.moving(size, contender.positions(size));
    }

    static Trial iterateAfterChurn(Contender contender, int size) {
        if (contender == Contender.BASELINE) {
            return iterate(contender, size);
        }
        Library world = filled(contender, inOrder(size));
        for (int churn = 0; churn < CHURNS; churn++) {
            int[] half = Arrays.copyOf(shuffled(size, churn), size / 2);
            world.destroy(half);
            world.spawnInto(half);
        }
        return RepeatedTrial.moving(size, world);
    }

    static Trial iterateTransforms(Contender contender, int size) {
        return RepeatedTrial.moving(size, contender.transforms(size));
    }

    static Trial iterateArchetypes(Contender contender, int size) {
        return contender == Contender.BASELINE
                ? iterate(Contender.KEEL, size)
                : RepeatedTrial.moving(size, new ManyArchetypes(size));
    }

    static Trial spawn(Contender contender, int size) {
        return new OneShotTrial(size, () -> contender.newWorld(0), world -> world.spawn(size));
    }

    static Trial spawnInBulk(Contender contender, int size) {
        return new OneShotTrial(size, () -> contender.newWorld(0), world -> world.spawnAlike(size));
    }

    static Trial addAndRemove(Contender contender, int size) {
        Library world = filled(contender, inOrder(size));
        Runnable pass = () -> {
            world.addHealth();
            world.removeHealth();
        };
        return new RepeatedTrial(size, pass, () -> {
            world.addHealth();
            long added = world.totalHealth();
            world.removeHealth();
            return world.digest() + added + 3 * world.totalHealth();
        });
    }

    static Trial read(Contender contender, int size) {
        Library world = filled(contender, shuffled(size, 0));
        // Kept where the JIT cannot prove it unused.
        float[] sum = {0};
        return new RepeatedTrial(size, () -> sum[0] = world.read(), () -> Float.floatToIntBits(world.read()));
    }

    static Trial destroy(Contender contender, int size) {
        int[] scattered = shuffled(size, 0);
        int[] doomed = inOrder(contender == Contender.ASHLEY ? Math.min(size, ASHLEY_REMOVALS) : size);
        return new OneShotTrial(doomed.length, () -> filled(contender, scattered), world -> world.destroy(doomed));
    }

    /** If the slots are shuffled, going through the handles in order visits the entities at random. */
    private static Library filled(Contender contender, int[] slots) {
        Library world = contender.newWorld(slots.length);
        world.spawnInto(slots);
        return world;
    }

    private static int[] inOrder(int size) {
        return IntStream.range(0, size).toArray();
    }

    private static int[] shuffled(int size, int seed) {
        Random random = new Random(seed);
        int[] slots = new int[size];
        for (int i = 0; i < size; i++) {
            int other = random.nextInt(i + 1);
            slots[i] = slots[other];
            slots[other] = i;
        }
        return slots;
    }
}

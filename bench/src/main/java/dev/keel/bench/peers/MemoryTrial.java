package dev.keel.bench.peers;

import dev.keel.bench.Cost;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.List;

/** The heap that a world keeps once its system has run. What a library holds outside the heap is not seen. */
record MemoryTrial(Contender contender, int entities) implements Trial {
    /** A collector that leaves no dead objects in place, and does not round large arrays up to regions. */
    static final List<String> JVM_OPTIONS = List.of("-Xms3g", "-Xmx3g", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0");

    @Override
    public Cost takeTurn() {
        // What loading the library's classes leaves on the heap is no part of a world.
        outcomeWith(1);
        long before = liveBytes();
        Mover world = contender.positions(entities);
        try (world) {
            world.move();
            return new Cost(0, (double) (liveBytes() - before)).per(entities);
        } finally {
            Reference.reachabilityFence(world);
        }
    }

    @Override
    public long outcome() {
        return outcomeWith(entities);
    }

    private long outcomeWith(int count) {
        try (Mover world = contender.positions(count)) {
            world.move();
            return world.digest();
        }
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}

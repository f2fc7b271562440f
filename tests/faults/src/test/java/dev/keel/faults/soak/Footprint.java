package dev.keel.faults.soak;

import static java.util.stream.Collectors.joining;

import dev.keel.ecs.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** What the process holds at one moment. */
record Footprint(Map<Gauge, Long> readings) {
    static Footprint of(World world) {
        // Cleaners free native memory after the first collection, and the second takes what they held.
        System.gc();
        LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        System.gc();
        Map<Gauge, Long> readings = new EnumMap<>(Gauge.class);
        for (Gauge gauge : Gauge.values()) {
            readings.put(gauge, gauge.reading.applyAsLong(world));
        }
        return new Footprint(readings);
    }

    /** What has grown. It compares the lowest reading of each half, since a leak lifts the floor and a busy moment does not. */
    static List<String> growth(List<Footprint> samples) {
        List<String> grown = new ArrayList<>();
        int half = samples.size() / 2;
        for (Gauge gauge : Gauge.values()) {
            long before = lowest(gauge, samples.subList(0, half));
            long after = lowest(gauge, samples.subList(half, samples.size()));
            if (after - before > gauge.slack) {
                grown.add(gauge.heading + " grew from " + before + " to " + after);
            }
        }
        return grown;
    }

    private static long lowest(Gauge gauge, List<Footprint> samples) {
        return samples.stream()
                .mapToLong(sample -> sample.readings.get(gauge))
                .min()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return readings.values().stream().map(Gauge.COLUMN::formatted).collect(joining());
    }
}

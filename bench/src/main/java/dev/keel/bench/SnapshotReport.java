package dev.keel.bench;

import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the {@link SnapshotBenchmark} and prints a table. */
final class SnapshotReport {
    static final String OPTIONS = "[ENTITIES...]";

    private SnapshotReport() {}

    static void print(List<String> sizes) throws RunnerException {
        if (!sizes.stream().allMatch(size -> size.matches("[1-9]\\d{0,6}"))) {
            throw new UsageException("A number of entities is from 1 to 9999999.");
        }
        System.out.println("JDK " + Runtime.version() + ", JMH");
        System.out.println("operation  entities  keel ms  Kryo ms  times as fast");
        for (String size : sizes.isEmpty() ? List.of("10000", "100000", "1000000") : sizes) {
            for (String operation : List.of("Save", "Load")) {
                Figures figures = JmhTiming.compare(
                        SnapshotBenchmark.class, "keel" + operation, "kryo" + operation, "entities", size);
                System.out.printf(
                        Locale.ROOT,
                        "%-9s  %8s  %7.3f  %7.3f  %13.1f%n",
                        operation,
                        size,
                        figures.keelNanos() / 1e6,
                        figures.otherNanos() / 1e6,
                        figures.otherNanos() / figures.keelNanos());
            }
        }
    }
}

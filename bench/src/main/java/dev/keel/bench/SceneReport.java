package dev.keel.bench;

import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the {@link SceneBenchmark} and prints a table. */
final class SceneReport {
    static final String OPTIONS = "[ENTITIES...]";

    private SceneReport() {}

    static void print(List<String> sizes) throws RunnerException {
        if (!sizes.stream().allMatch(size -> size.matches("[1-9]\\d{0,5}|1000000"))) {
            throw new UsageException("A number of entities is from 1 to 1000000.");
        }
        System.out.println("JDK " + Runtime.version() + ", JMH");
        System.out.println("entities  keel ms  Artemis ms  times as fast  keel B/entity  Artemis B/entity");
        for (String size : sizes.isEmpty() ? List.of("10000", "100000") : sizes) {
            Figures figures = JmhTiming.compare(SceneBenchmark.class, "keel", "artemis", "entities", size);
            System.out.printf(
                    Locale.ROOT,
                    "%8s  %7.2f  %10.2f  %13.2f  %13.0f  %16.0f%n",
                    size,
                    figures.keelNanos() / 1e6,
                    figures.otherNanos() / 1e6,
                    figures.otherNanos() / figures.keelNanos(),
                    figures.keelBytes() / Integer.parseInt(size),
                    figures.otherBytes() / Integer.parseInt(size));
        }
    }
}

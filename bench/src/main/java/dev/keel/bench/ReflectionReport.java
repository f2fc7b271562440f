package dev.keel.bench;

import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the {@link ReflectionBenchmark} and prints a table. */
final class ReflectionReport {
    private ReflectionReport() {}

    static void print() throws RunnerException {
        System.out.println("JDK " + Runtime.version() + ", JMH");
        System.out.println("operation  crowded  keel ns  JDK ns  ratio  keel B/call");
        for (String crowded : List.of("false", "true")) {
            for (String operation : List.of("Read", "Write", "Call")) {
                Figures figures = JmhTiming.compare(
                        ReflectionBenchmark.class, "keel" + operation, "jdk" + operation, "crowded", crowded);
                System.out.printf(
                        Locale.ROOT,
                        "%-9s  %-7s  %7.2f  %6.2f  %5.2f  %11.3f%n",
                        operation,
                        crowded,
                        figures.keelNanos(),
                        figures.otherNanos(),
                        figures.keelNanos() / figures.otherNanos(),
                        figures.keelBytes());
            }
        }
    }
}

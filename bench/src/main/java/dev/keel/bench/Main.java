package dev.keel.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** What {@code bench/run} runs: times the workloads named, or all of them, and prints a table. */
public final class Main {
    private Main() {}

    /** Takes {@code --reflection} or {@code --processor}; or names of workloads, and {@code --plain} to do without JMH. */
    public static void main(String[] arguments) throws RunnerException, IOException, InterruptedException {
        switch (String.join(" ", arguments)) {
            case "--reflection" -> timeReflection();
            case "--processor" -> ProcessorTiming.report();
            default -> timeLoops(new ArrayList<>(List.of(arguments)));
        }
    }

    private static void timeReflection() throws RunnerException {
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

    private static void timeLoops(List<String> workloads) throws RunnerException {
        boolean plain = workloads.remove("--plain");
        if (!Workload.all().keySet().containsAll(workloads)) {
            System.err.println("Usage: bench/run [--plain] [WORKLOAD...] | --reflection | --processor\nWorkloads: "
                    + String.join(" ", Workload.all().keySet()));
            System.exit(2);
        }
        if (workloads.isEmpty()) {
            workloads.addAll(Workload.all().keySet());
        }
        System.out.println("JDK " + Runtime.version() + ", " + Workload.ENTITIES + " entities, "
                + (plain ? "all in one JVM" : "JMH"));
        System.out.println(Figures.HEADING);
        if (plain) {
            PlainTiming.measure(workloads).forEach(System.out::println);
        } else {
            for (String workload : workloads) {
                System.out.println(JmhTiming.ofLoops(workload));
            }
        }
    }
}

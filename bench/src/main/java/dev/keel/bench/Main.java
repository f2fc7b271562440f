package dev.keel.bench;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** What {@code bench/run} runs: times the workloads named, or all of them, and prints a table. */
public final class Main {
    private Main() {}

    /** Takes {@code --plain}, to time without JMH, and names of workloads. */
    public static void main(String[] arguments) throws RunnerException {
        List<String> workloads = new ArrayList<>(List.of(arguments));
        boolean plain = workloads.remove("--plain");
        if (!Workload.all().keySet().containsAll(workloads)) {
            System.err.println("Usage: bench/run [--plain] [WORKLOAD...]\nWorkloads: "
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
                System.out.println(JmhTiming.measure(workload));
            }
        }
    }
}

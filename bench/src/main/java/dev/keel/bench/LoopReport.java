package dev.keel.bench;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Times the workloads named, or all of them, and prints a table. */
final class LoopReport {
    private LoopReport() {}

    static void print(List<String> arguments) throws RunnerException {
        List<String> workloads = new ArrayList<>(arguments);
        boolean plain = workloads.remove("--plain");
        if (!Workload.all().keySet().containsAll(workloads)) {
            throw new UsageException(
                    "The workloads are: " + String.join(" ", Workload.all().keySet()));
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

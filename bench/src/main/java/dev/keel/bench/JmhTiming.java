package dev.keel.bench;

import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a workload under JMH, each way in JVMs of its own, and takes the median of the iterations. */
final class JmhTiming {
    private JmhTiming() {}

    static Figures measure(String workload) throws RunnerException {
        RunResult keel = run(workload, "keel");
        RunResult arrays = run(workload, "arrays");
        return new Figures(workload, nanos(keel), nanos(arrays), bytes(keel), bytes(arrays));
    }

    private static RunResult run(String workload, String method) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(LoopBenchmark.class.getName() + "." + method)
                        .param("name", workload)
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }

    private static double nanos(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    private static double bytes(RunResult result) {
        return Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getStatistics()
                .getPercentile(50);
    }
}

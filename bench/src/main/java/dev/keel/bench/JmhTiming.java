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

    static Figures compare(Class<?> benchmark, String keelMethod, String otherMethod, String parameter, String value)
            throws RunnerException {
        RunResult keel = run(benchmark.getName() + "." + keelMethod, parameter, value);
        RunResult other = run(benchmark.getName() + "." + otherMethod, parameter, value);
        return new Figures(value, nanos(keel), nanos(other), bytes(keel), bytes(other));
    }

    private static RunResult run(String method, String parameter, String value) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(method)
                        .param(parameter, value)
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

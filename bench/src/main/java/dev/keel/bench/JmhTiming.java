package dev.keel.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times two benchmarks under JMH, each in JVMs of its own. The forks take turns, and the fastest iteration of each side
 * counts: a shared machine drifts, and whatever else runs on it can only slow an iteration down.
 */
final class JmhTiming {
    private static final int FORKS = 3;

    private JmhTiming() {}

    static Figures compare(Class<?> benchmark, String keelMethod, String otherMethod, String parameter, String value)
            throws RunnerException {
        List<RunResult> keel = new ArrayList<>();
        List<RunResult> other = new ArrayList<>();
        for (int fork = 0; fork < FORKS; fork++) {
            keel.add(run(benchmark.getName() + "." + keelMethod, parameter, value));
            other.add(run(benchmark.getName() + "." + otherMethod, parameter, value));
        }
        return new Figures(value, nanos(keel), nanos(other), bytes(keel), bytes(other));
    }

    private static RunResult run(String method, String parameter, String value) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(method)
                        .param(parameter, value)
                        .forks(1)
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }

    private static double nanos(List<RunResult> forks) {
        return forks.stream()
                .mapToDouble(fork -> fork.getPrimaryResult().getStatistics().getMin())
                .min()
                .orElseThrow();
    }

    /** The median iteration of the fork that allocated most. */
    private static double bytes(List<RunResult> forks) {
        return forks.stream()
                .mapToDouble(fork -> Objects.requireNonNull(
                                fork.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getStatistics()
                        .getPercentile(50))
                .max()
                .orElseThrow();
    }
}

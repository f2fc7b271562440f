package dev.keel.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks, and boils each down to its figures. */
final class JmhTiming {
    private static final int FORKS = 3;

    private JmhTiming() {}

    static Figures ofLoops(String workload) throws RunnerException {
        return inTurn(LoopBenchmark.class, workload);
    }

    /** The iteration whose ratio is the median of all forks'. */
    static Figures inTurn(Class<?> benchmark, String workload) throws RunnerException {
        List<Figures> iterations = new Runner(
                        options(benchmark.getName(), "name", workload).build())
                .runSingle().getBenchmarkResults().stream()
                        .flatMap(fork -> fork.getIterationResults().stream())
                        .map(iteration -> new Figures(
                                workload,
                                perPass(iteration, "keelNanos"),
                                perPass(iteration, "arraysNanos"),
                                perPass(iteration, "keelBytes"),
                                perPass(iteration, "arraysBytes")))
                        .sorted(Comparator.comparingDouble(figures -> figures.keelNanos() / figures.otherNanos()))
                        .toList();
        return iterations.get(iterations.size() / 2);
    }

    private static double perPass(IterationResult iteration, String counter) {
        return Objects.requireNonNull(iteration.getSecondaryResults().get(counter))
                        .getScore()
                / Objects.requireNonNull(iteration.getSecondaryResults().get("turns"))
                        .getScore();
    }

    /**
     * For calls too short to clock one by one. The forks take turns, and the fastest iteration of each side counts:
     * whatever else runs on the machine can only slow one down.
     */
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
        return new Runner(options(method, parameter, value)
                        .forks(1)
                        .addProfiler(GCProfiler.class)
                        .build())
                .runSingle();
    }

    private static ChainedOptionsBuilder options(String benchmark, String parameter, String value) {
        return new OptionsBuilder()
                .include(benchmark)
                .param(parameter, value)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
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

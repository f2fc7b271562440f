package dev.keel.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks, and boils each down to its figures. */
public final class JmhTiming {
    private static final int FORKS = 3;

    private JmhTiming() {}

    static Figures ofLoops(String workload) throws RunnerException {
        return inTurn(LoopBenchmark.class, workload);
    }

    /** Prints a row for each workload of a benchmark that ticks Keel and a peer by turns. */
    static void printInTurn(Class<?> benchmark, String peer, String... workloads) throws RunnerException {
        System.out.println("JDK " + Runtime.version() + ", JMH, beside " + peer);
        System.out.println("workload   keel ms  peer ms  times as fast  keel B/tick  peer B/tick");
        for (String workload : workloads) {
            Figures figures = inTurn(benchmark, workload);
            System.out.printf(
                    Locale.ROOT,
                    "%-10s %7.2f  %7.2f  %13.2f  %11.0f  %11.0f%n",
                    workload,
                    figures.keelNanos() / 1e6,
                    figures.otherNanos() / 1e6,
                    figures.otherNanos() / figures.keelNanos(),
                    figures.keelBytes(),
                    figures.otherBytes());
        }
    }

    static Figures inTurn(Class<?> benchmark, String workload) throws RunnerException {
        ToDoubleFunction<String> turn = medianTurn(benchmark, "name", workload, "keelNanos", "arraysNanos");
        return new Figures(
                workload,
                turn.applyAsDouble("keelNanos"),
                turn.applyAsDouble("arraysNanos"),
                turn.applyAsDouble("keelBytes"),
                turn.applyAsDouble("arraysBytes"));
    }

    /**
     * For a benchmark whose two sides take turns: each counter's mean for a turn, in the iteration where the ratio of the two
     * sides' counters is the median of all forks'.
     */
    public static ToDoubleFunction<String> medianTurn(
            Class<?> benchmark, String parameter, String value, String side, String otherSide) throws RunnerException {
        List<IterationResult> iterations = new Runner(
                        options(benchmark.getName(), parameter, value).build())
                .runSingle().getBenchmarkResults().stream()
                        .flatMap(fork -> fork.getIterationResults().stream())
                        .sorted(Comparator.comparingDouble(
                                iteration -> perPass(iteration, side) / perPass(iteration, otherSide)))
                        .toList();
        return counter -> perPass(iterations.get(iterations.size() / 2), counter);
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

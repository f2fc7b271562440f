package dev.keel.bench.peers;

import static java.util.stream.Collectors.joining;

import dev.keel.bench.Cost;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the {@link PeerBenchmark} in JVMs of its own. */
final class Forks {
    /** JMH and Dominion use {@code sun.misc.Unsafe}, about which JDK 24 and later would warn. */
    private static final List<String> JVM_OPTIONS =
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "--sun-misc-unsafe-memory-access=allow");

    /** Above this size, a round that changes worlds takes seconds, and is long enough to warm up in. */
    private static final int SMALL = 200_000;

    private Forks() {}

    static Result measure(Jdk jdk, int size, Work work, List<Contender> contenders, boolean steady)
            throws RunnerException {
        List<String> jvmOptions = new ArrayList<>(JVM_OPTIONS);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(PeerBenchmark.class.getName())
                .param("work", work.name())
                .param("size", Integer.toString(size))
                .param("contenders", contenders.stream().map(Contender::name).collect(joining(" ")))
                .jvm(jdk.java().toString())
                .syncIterations(false)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (work == Work.MEMORY) {
            jvmOptions.addAll(MemoryTrial.JVM_OPTIONS);
            options.forks(1).warmupIterations(0).measurementIterations(1).measurementTime(TimeValue.milliseconds(1));
        } else {
            // No turn pays for growing the heap, or for being the first to touch a page of it.
            String heap = size > SMALL ? "3g" : "1g";
            jvmOptions.addAll(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
            boolean longRounds = size > SMALL && (work.usesUpItsWorld() || work == Work.ADD_REMOVE);
            // Dominion can make only 1,023 worlds in a JVM, so forks that use worlds up are not made longer.
            int length = steady && !work.usesUpItsWorld() ? 2 : 1;
            options.forks(steady ? 3 : 1)
                    .param("ashleyEvery", longRounds ? "3" : "1")
                    .warmupIterations(length * (longRounds ? 2 : 4))
                    .warmupTime(TimeValue.milliseconds(600))
                    .measurementIterations(longRounds ? 5 : 7)
                    .measurementTime(TimeValue.milliseconds(length * 300L));
        }
        options.jvmArgs(jvmOptions.toArray(String[]::new));
        List<Map<Contender, Cost>> iterations = new Runner(options.build())
                .runSingle().getBenchmarkResults().stream()
                        .flatMap(fork -> fork.getIterationResults().stream())
                        .map(iteration -> costs(iteration, contenders))
                        .toList();
        return new Result(jdk.version(), size, work, iterations);
    }

    /** Leaves out a contender who sat the iteration out. */
    private static Map<Contender, Cost> costs(IterationResult iteration, List<Contender> contenders) {
        Map<Contender, Cost> costs = new EnumMap<>(Contender.class);
        for (Contender contender : contenders) {
            String name = PeerOptions.nameOf(contender);
            costs.put(
                    contender,
                    new Cost(counter(iteration, name + "Nanos"), counter(iteration, name + "Bytes"))
                            .per(counter(iteration, "rounds")));
        }
        costs.values().removeIf(new Cost(0, 0)::equals);
        return costs;
    }

    private static double counter(IterationResult iteration, String name) {
        return Objects.requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
    }
}

package dev.keel.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A {@link Workload} both ways in turn, each with its own clock. A shared machine drifts by more than the two differ,
 * so they must be timed within milliseconds of each other.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(3)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class LoopBenchmark {
    private static final int PASSES = 20;

    /** The name of a workload. */
    @Param("move")
    public String name;

    private Workload workload;

    /** For JMH. */
    public LoopBenchmark() {}

    /** Builds the world and the arrays. */
    @Setup
    public void setUp() {
        workload = Workload.named(name);
    }

    /** What JMH sums over an iteration, for each side: the mean pass of each turn. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long turns;
        public double keelNanos;
        public double arraysNanos;
        public double keelBytes;
        public double arraysBytes;

        /** For JMH. */
        public Totals() {}

        @Setup(Level.Iteration)
        public void reset() {
            turns = 0;
            keelNanos = arraysNanos = keelBytes = arraysBytes = 0;
        }

        void add(Cost keel, Cost arrays) {
            keelNanos += keel.nanos();
            keelBytes += keel.bytes();
            arraysNanos += arrays.nanos();
            arraysBytes += arrays.bytes();
            turns++;
        }
    }

    /** Through {@code forEach}, then by hand. */
    @Benchmark
    public void inTurn(Totals totals) {
        totals.add(Cost.of(workload::keel, PASSES), Cost.of(workload::arrays, PASSES));
    }
}

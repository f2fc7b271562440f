package dev.keel.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One pass of a {@link Workload}, each way. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 12, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class LoopBenchmark {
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

    /** Through {@code forEach}. */
    @Benchmark
    public void keel() {
        workload.keel();
    }

    /** By hand. */
    @Benchmark
    public void arrays() {
        workload.arrays();
    }
}

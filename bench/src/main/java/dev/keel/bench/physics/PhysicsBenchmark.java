package dev.keel.bench.physics;

import dev.keel.bench.Cost;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The same five seconds of play in a world and in bare Jolt. The two take turns, ten ticks at a time. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Fork(2)
@Warmup(iterations = 1, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter.
public class PhysicsBenchmark {
    static final float DT = 1 / 60f;
    private static final int TURNS = 30;
    private static final int TICKS_IN_A_TURN = 10;

    @Param
    public Arrangement arrangement;

    /** For JMH. */
    public PhysicsBenchmark() {}

    /** A pile takes too long for the warm-up iterations alone to get the code of a tick compiled. */
    @Setup
    public void warmUp() {
        for (int run = 0; run < 10; run++) {
            try (KeelBoxes keel = new KeelBoxes(Arrangement.FALLING)) {
                Cost.of(keel::tick, TURNS * TICKS_IN_A_TURN);
            }
        }
    }

    /** What JMH sums over an iteration, for each side: the mean tick of each turn. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long turns;
        public double keelNanos;
        public double joltNanos;
        public double keelBytes;

        /** For JMH. */
        public Totals() {}

        @Setup(Level.Iteration)
        public void reset() {
            turns = 0;
            keelNanos = joltNanos = keelBytes = 0;
        }
    }

    /** From the start each time, so that every iteration covers the whole collapse. Building is not counted. */
    @Benchmark
    public void inTurn(Totals totals) {
        try (KeelBoxes keel = new KeelBoxes(arrangement);
                BareBoxes bare = new BareBoxes(arrangement)) {
            for (int turn = 0; turn < TURNS; turn++) {
                Cost cost = Cost.of(keel::tick, TICKS_IN_A_TURN);
                totals.keelNanos += cost.nanos();
                totals.keelBytes += cost.bytes();
                totals.joltNanos += Cost.of(bare::tick, TICKS_IN_A_TURN).nanos();
                totals.turns++;
            }
        }
    }
}

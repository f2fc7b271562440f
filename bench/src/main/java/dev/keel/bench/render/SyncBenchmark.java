package dev.keel.bench.render;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The renderer following two worlds in turn: in one the whole {@link Crowd} moves in every tick, and in the other none of it. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 16, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 7, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class SyncBenchmark {
    @Param
    public Crowd crowd;

    private HiddenWindow window;
    private Game still;
    private Game moving;

    /** What JMH sums over an iteration. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long turns;
        public double stillNanos;
        public double movingNanos;

        @Setup(Level.Iteration)
        public void reset() {
            turns = 0;
            stillNanos = movingNanos = 0;
        }
    }

    @Setup
    public void open() throws IOException {
        window = new HiddenWindow();
        still = new Game(crowd, window.gpu);
        moving = new Game(crowd, window.gpu);
        still.draw();
        moving.draw();
    }

    @Benchmark
    public void inTurn(Totals totals) {
        totals.stillNanos += still.nanosToSync(false);
        totals.movingNanos += moving.nanosToSync(true);
        totals.turns++;
    }

    @TearDown
    public void close() throws IOException {
        still.close();
        moving.close();
        window.close();
    }
}

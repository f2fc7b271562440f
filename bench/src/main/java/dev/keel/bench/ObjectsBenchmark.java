package dev.keel.bench;

import dev.keel.bench.objects.Fountain;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Ticks 100,000 moving, fading objects and replaces 1,000 of them, in Keel and in Artemis by turns. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class ObjectsBenchmark {
    private static final int WAVE_SIZE = 1000;
    private static final int TICKS = 10;

    /** Whether Artemis has a system for each job, or one for all three. */
    @Param({"systems", "fused"})
    public String name;

    private Fountain keel;
    private Fountain artemis;

    public ObjectsBenchmark() {}

    @Setup
    public void setUp() throws IOException {
        keel = Fountain.running("keel", WAVE_SIZE);
        artemis = Fountain.running(name, WAVE_SIZE);
    }

    @Benchmark
    public void inTurn(LoopBenchmark.Totals totals) {
        totals.add(Cost.of(keel::tick, TICKS), Cost.of(artemis::tick, TICKS));
    }

    static void print() throws RunnerException {
        System.out.println("JDK " + Runtime.version() + ", JMH");
        System.out.println("Artemis  keel ms  Artemis ms  times as fast  keel B/tick  Artemis B/tick");
        for (String style : List.of("systems", "fused")) {
            Figures figures = JmhTiming.inTurn(ObjectsBenchmark.class, style);
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %7.3f  %10.3f  %13.2f  %11.0f  %14.0f%n",
                    style,
                    figures.keelNanos() / 1e6,
                    figures.otherNanos() / 1e6,
                    figures.otherNanos() / figures.keelNanos(),
                    figures.keelBytes(),
                    figures.otherBytes());
        }
    }
}

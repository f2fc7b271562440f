package dev.keel.bench;

import dev.keel.bench.animation.Crowds;
import java.io.IOException;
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

/** Poses 1,000 skeletons of 58 bones with a blend of two clips, in Keel and in jMonkeyEngine by turns. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class AnimationBenchmark {
    /** The format that Keel reads. */
    @Param({"gltf", "piccolo"})
    public String name;

    private Runnable keel;
    private Runnable jme;

    public AnimationBenchmark() {}

    @Setup
    public void setUp() throws IOException {
        Crowds crowds = new Crowds(1000, name);
        keel = crowds::poseInKeel;
        jme = crowds::poseInJme;
    }

    @Benchmark
    public void inTurn(LoopBenchmark.Totals totals) {
        totals.add(Cost.of(keel, 2), Cost.of(jme, 2));
    }

    static void print() throws RunnerException {
        JmhTiming.printInTurn(AnimationBenchmark.class, "jME", "gltf", "piccolo");
    }
}

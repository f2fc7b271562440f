package dev.keel.bench;

import dev.keel.bench.lua.Lifetimes;
import dev.keel.bench.lua.Movers;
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

/** Ticks 10,000 scripted objects, in Keel with its guards on and through LuaJava's own access to Java objects, by turns. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class LuaBenchmark {
    /** How Keel's scripts move their objects. */
    @Param({"fields", "operators"})
    public String name;

    private Runnable keel;
    private Runnable luaJava;

    public LuaBenchmark() {}

    @Setup
    public void setUp() {
        Movers movers = new Movers(10_000, name);
        keel = movers::tickInKeel;
        luaJava = movers::tickInLuaJava;
    }

    @Benchmark
    public void inTurn(LoopBenchmark.Totals totals) {
        totals.add(Cost.of(keel, 2), Cost.of(luaJava, 2));
    }

    static void print() throws RunnerException {
        JmhTiming.printInTurn(LuaBenchmark.class, "LuaJava", "fields", "operators");
        Lifetimes.printWaiting();
        Lifetimes.printSpawning();
    }
}

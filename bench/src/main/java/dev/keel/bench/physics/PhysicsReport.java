package dev.keel.bench.physics;

import dev.keel.bench.JmhTiming;
import dev.keel.bench.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the {@link PhysicsBenchmark} and prints a table. */
public final class PhysicsReport {
    public static final String OPTIONS = "[pile] [resting] [falling]";

    private PhysicsReport() {}

    public static void print(List<String> names) throws RunnerException {
        List<Arrangement> wanted = Stream.of(Arrangement.values())
                .filter(arrangement -> names.isEmpty() || names.contains(arrangement.label()))
                .toList();
        if (wanted.size() < names.size()) {
            throw new UsageException("--physics takes " + OPTIONS + ".");
        }
        System.out.println("JDK " + Runtime.version() + ", JMH, " + Arrangement.BOXES + " boxes");
        System.out.println("boxes    keel ms/tick  Jolt ms/step  ratio  keel B/tick");
        for (Arrangement arrangement : wanted) {
            ToDoubleFunction<String> turn = JmhTiming.medianTurn(
                    PhysicsBenchmark.class, "arrangement", arrangement.name(), "keelNanos", "joltNanos");
            System.out.printf(
                    Locale.ROOT,
                    "%-7s  %12.3f  %12.3f  %5.2f  %11.0f%n",
                    arrangement.label(),
                    turn.applyAsDouble("keelNanos") / 1e6,
                    turn.applyAsDouble("joltNanos") / 1e6,
                    turn.applyAsDouble("keelNanos") / turn.applyAsDouble("joltNanos"),
                    turn.applyAsDouble("keelBytes"));
        }
    }
}

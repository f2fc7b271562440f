package dev.keel.bench.render;

import dev.keel.bench.JmhTiming;
import dev.keel.bench.UsageException;
import dev.keel.render.internal.gl.Gpu;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Prints, for each {@link Crowd}, the {@link SyncBenchmark}, its draw calls, and what loading it again and again leaves behind. */
public final class RenderReport {
    public static final String OPTIONS = "[sprites] [cubes]";

    private static final int LOADS = 100;

    /** By this many loads the classes are in, and the buffers have grown. */
    private static final int SETTLED = 10;

    private RenderReport() {}

    public static void print(List<String> names) throws IOException, RunnerException {
        List<Crowd> crowds = Stream.of(Crowd.values())
                .filter(crowd -> names.isEmpty() || names.contains(crowd.label()))
                .toList();
        if (crowds.size() < names.size()) {
            throw new UsageException("--render takes " + OPTIONS + ".");
        }
        try (HiddenWindow window = new HiddenWindow()) {
            System.out.println("JDK " + Runtime.version() + ", JMH, " + Crowd.SIDE * Crowd.SIDE + " objects");
            for (Crowd crowd : crowds) {
                System.out.println(crowd.label());
                printSync(crowd);
                printLoads(crowd, window.gpu);
            }
        }
    }

    private static void printSync(Crowd crowd) throws RunnerException {
        ToDoubleFunction<String> nanos =
                JmhTiming.medianTurn(SyncBenchmark.class, "crowd", crowd.name(), "stillNanos", "movingNanos");
        double still = nanos.applyAsDouble("stillNanos");
        double moving = nanos.applyAsDouble("movingNanos");
        System.out.printf(
                Locale.ROOT,
                "  sync: %.3f ms unchanged, %.3f ms moving, %.1f%%%n",
                still / 1e6,
                moving / 1e6,
                100 * still / moving);
    }

    private static void printLoads(Crowd crowd, Gpu gpu) throws IOException {
        try (Game game = new Game(crowd, gpu)) {
            for (int load = 1; load <= LOADS; load++) {
                game.switchTo(Crowd.LEVEL);
                int calls = game.draw();
                game.switchTo(Crowd.EMPTY_LEVEL);
                int callsWithout = game.draw();
                if (load == 1) {
                    System.out.println("  draw calls: " + calls + ", and " + callsWithout + " for an empty level");
                } else if (load == SETTLED || load == LOADS) {
                    System.gc();
                    long heap = ManagementFactory.getMemoryMXBean()
                            .getHeapMemoryUsage()
                            .getUsed();
                    System.out.printf(
                            Locale.ROOT,
                            "  after %d loads and unloads: %.1f MB of heap, %d OpenGL objects%n",
                            load,
                            heap / 1e6,
                            gpu.objects());
                }
            }
        }
    }
}

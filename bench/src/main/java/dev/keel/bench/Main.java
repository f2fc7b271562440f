package dev.keel.bench;

import dev.keel.bench.peers.PeerReport;
import dev.keel.bench.physics.PhysicsReport;
import dev.keel.bench.render.RenderReport;
import java.util.ArrayList;
import java.util.List;

/** What {@code bench/run} runs: the suite that the first argument names, or the loops. */
public final class Main {
    private static final Suite LOOPS = new Suite("", "[--plain] [WORKLOAD...]", LoopReport::print);

    private static final List<Suite> FLAGGED = List.of(
            new Suite("--peers", PeerReport.OPTIONS, PeerReport::print),
            new Suite("--scenes", SceneReport.OPTIONS, SceneReport::print),
            new Suite("--snapshots", SnapshotReport.OPTIONS, SnapshotReport::print),
            new Suite("--growth", GrowthReport.OPTIONS, GrowthReport::print),
            new Suite("--physics", PhysicsReport.OPTIONS, PhysicsReport::print),
            new Suite("--animation", AnimationBenchmark::print),
            new Suite("--render", RenderReport.OPTIONS, RenderReport::print),
            new Suite("--objects", ObjectsBenchmark::print),
            new Suite("--reload", ReloadReport.OPTIONS, ReloadReport::print),
            new Suite("--lua", LuaBenchmark::print),
            new Suite("--reflection", ReflectionReport::print),
            new Suite("--processor", ProcessorTiming::report));

    private Main() {}

    /** Exits with 2, after saying how it is used, if the arguments are wrong. */
    public static void main(String[] arguments) throws Exception {
        List<String> rest = new ArrayList<>(List.of(arguments));
        Suite suite = FLAGGED.stream()
                .filter(candidate -> rest.indexOf(candidate.flag()) == 0)
                .findFirst()
                .orElse(LOOPS);
        rest.remove(suite.flag());
        try {
            suite.body().run(rest);
        } catch (UsageException e) {
            System.err.println(e.getMessage() + "\nUsage: " + LOOPS.usage());
            FLAGGED.forEach(other -> System.err.println("       " + other.usage()));
            System.exit(2);
        }
    }
}

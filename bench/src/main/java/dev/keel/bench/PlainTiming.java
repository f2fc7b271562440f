package dev.keel.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;

/**
 * Times workloads as a game would meet them: all in one JVM with no harness, taking turns, so that the code they share
 * has seen every lambda and every component type.
 */
final class PlainTiming {
    private static final int ROUNDS = 61;
    private static final int PASSES_PER_TURN = 50;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** What a pass cost in each round. */
    private static final class Samples {
        private final Runnable pass;
        private final double[] nanos = new double[ROUNDS];
        private final double[] bytes = new double[ROUNDS];

        Samples(Runnable pass) {
            this.pass = pass;
        }

        void take(int round) {
            long allocated = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            for (int i = 0; i < PASSES_PER_TURN; i++) {
                pass.run();
            }
            nanos[round] = (double) (System.nanoTime() - start) / PASSES_PER_TURN;
            bytes[round] = (double) (THREADS.getCurrentThreadAllocatedBytes() - allocated) / PASSES_PER_TURN;
        }
    }

    private record Contest(String name, Samples keel, Samples arrays) {
        static Contest of(String name) {
            Workload workload = Workload.named(name);
            return new Contest(name, new Samples(workload::keel), new Samples(workload::arrays));
        }

        Figures figures() {
            return new Figures(
                    name, median(keel.nanos), median(arrays.nanos), median(keel.bytes), median(arrays.bytes));
        }
    }

    private PlainTiming() {}

    static List<Figures> measure(List<String> workloads) {
        List<Contest> contests = workloads.stream().map(Contest::of).toList();
        for (int round = 0; round < ROUNDS; round++) {
            for (Contest contest : contests) {
                contest.keel().take(round);
                contest.arrays().take(round);
            }
        }
        return contests.stream().map(Contest::figures).toList();
    }

    /** The median also leaves out the early rounds, in which the JIT is still at work. */
    private static double median(double[] samples) {
        return Arrays.stream(samples).sorted().toArray()[samples.length / 2];
    }
}

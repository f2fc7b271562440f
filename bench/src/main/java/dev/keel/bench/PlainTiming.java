package dev.keel.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Times workloads as a game would meet them: all in one JVM with no harness, taking turns, so that the code they share
 * has seen every lambda and every component type.
 */
final class PlainTiming {
    private static final int ROUNDS = 61;
    private static final int PASSES_PER_TURN = 50;

    /** A workload, and what a pass of each side cost in each round. */
    private record Contest(String name, Workload workload, List<Cost> keel, List<Cost> arrays) {
        Contest(String name) {
            this(name, Workload.named(name), new ArrayList<>(), new ArrayList<>());
        }

        void playRound() {
            keel.add(Cost.of(workload::keel, PASSES_PER_TURN));
            arrays.add(Cost.of(workload::arrays, PASSES_PER_TURN));
        }

        Figures figures() {
            return new Figures(
                    name,
                    median(keel, Cost::nanos),
                    median(arrays, Cost::nanos),
                    median(keel, Cost::bytes),
                    median(arrays, Cost::bytes));
        }
    }

    private PlainTiming() {}

    static List<Figures> measure(List<String> workloads) {
        List<Contest> contests = workloads.stream().map(Contest::new).toList();
        for (int round = 0; round < ROUNDS; round++) {
            contests.forEach(Contest::playRound);
        }
        return contests.stream().map(Contest::figures).toList();
    }

    /** The median also leaves out the early rounds, in which the JIT is still at work. */
    private static double median(List<Cost> rounds, ToDoubleFunction<Cost> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }
}

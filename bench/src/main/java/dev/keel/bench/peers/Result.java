package dev.keel.bench.peers;

import dev.keel.bench.Cost;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** What one entity cost each contender at one work, in each of JMH's iterations. */
record Result(int jdk, int size, Work work, List<Map<Contender, Cost>> iterations) {
    boolean has(Contender contender) {
        return iterations.stream().anyMatch(iteration -> iteration.containsKey(contender));
    }

    double nanos(Contender contender) {
        return median(
                List.of(contender), iteration -> cost(iteration, contender).nanos());
    }

    double bytes(Contender contender) {
        return median(
                List.of(contender), iteration -> cost(iteration, contender).bytes());
    }

    /** Each ratio is taken within an iteration, since the machine's speed drifts between them. */
    double timeRatio(Contender one, Contender other) {
        return median(
                List.of(one, other),
                iteration ->
                        cost(iteration, one).nanos() / cost(iteration, other).nanos());
    }

    /** The figure that the work is about. */
    double score(Contender contender) {
        return work == Work.MEMORY ? bytes(contender) : nanos(contender);
    }

    String scoreText(Contender contender) {
        double score = score(contender);
        return String.format(Locale.ROOT, score < 10 ? "%.2f" : score < 100 ? "%.1f" : "%,.0f", score);
    }

    List<Target.Verdict> verdicts() {
        return has(Contender.KEEL)
                ? work.targets().stream()
                        .flatMap(target -> target.judge(this).stream())
                        .toList()
                : List.of();
    }

    /** The JDK and the size, as a heading. */
    String setting() {
        return String.format(Locale.ROOT, "JDK %d, %,d entities", jdk, size);
    }

    private static Cost cost(Map<Contender, Cost> iteration, Contender contender) {
        return Objects.requireNonNull(iteration.get(contender));
    }

    private double median(List<Contender> present, ToDoubleFunction<Map<Contender, Cost>> figure) {
        double[] sorted = iterations.stream()
                .filter(iteration -> iteration.keySet().containsAll(present))
                .mapToDouble(figure)
                .sorted()
                .toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}

package dev.keel.bench.peers;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The report, as Markdown. */
final class Table {
    private Table() {}

    static String heading(Result first) {
        String contenders = Arrays.stream(Contender.values())
                .map(contender -> contender.title)
                .collect(joining(" | "));
        return "\n### " + first.setting() + "\n\n| Work | " + contenders + " | Keel's targets |\n|---|"
                + "--:|".repeat(Contender.values().length) + "---|";
    }

    static String row(Result result) {
        String cells = Arrays.stream(Contender.values())
                .map(contender -> cell(result, contender))
                .collect(joining(" | "));
        String verdicts = result.verdicts().stream()
                .map(verdict -> (verdict.met() ? "met: " : "**missed**: ") + verdict.text())
                .collect(joining("; "));
        return "| " + result.work().title + " | " + cells + " | " + verdicts + " |";
    }

    private static String cell(Result result, Contender contender) {
        if (!result.has(contender)) {
            return "";
        }
        if (result.work() == Work.MEMORY) {
            return result.scoreText(contender) + " B";
        }
        long allocated = Math.round(result.bytes(contender));
        return result.scoreText(contender) + (allocated == 0 ? "" : " (" + allocated + " B)");
    }

    static String notes(List<Result> results) {
        List<Target.Verdict> verdicts =
                results.stream().flatMap(result -> result.verdicts().stream()).toList();
        return String.format(
                Locale.ROOT,
                """

                Targets met: %d of %d. Figures are nanoseconds for one entity, with any bytes allocated for it in brackets.
                Each is the median of JMH's iterations, and each ratio the median of the ratios within them.
                The baseline is bare arrays, or Keel itself with one archetype or on one thread.
                Ashley's removal takes time in proportion to the world, so it destroys only the first %d entities (emptying
                the world would cost about half as much for each), and is not churned above %,d. No peer runs above %,d.\
                """,
                verdicts.stream().filter(Target.Verdict::met).count(),
                verdicts.size(),
                Trials.ASHLEY_REMOVALS,
                Work.MOST_FOR_ASHLEY_TO_CHURN,
                Work.MOST_FOR_PEERS);
    }
}

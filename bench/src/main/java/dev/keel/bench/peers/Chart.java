package dev.keel.bench.peers;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The report as SVG: a group of bars for each work, in a column for each JDK and size. It has a background of its own,
 * so that it reads the same on a light page and a dark one.
 */
final class Chart {
    private static final int MARGIN = 20;
    private static final int NAMES_WIDTH = 80;
    private static final int COLUMN_WIDTH = 195;
    private static final int LONGEST_BAR = 130;
    private static final int LINE = 15;
    private static final int LEAST_COLUMNS = 3;

    /** A bar so many times as long as the next is cut short, or it would flatten the others. */
    private static final int OUTLIER = 5;

    private static final String PAPER = "#ffffff";
    private static final String INK = "#1f2328";
    private static final String FAINT_INK = "#59636e";
    private static final String RULE = "#d1d9e0";

    private final StringBuilder shapes = new StringBuilder();
    private final List<String> settings;
    private final int width;
    private int y = MARGIN;

    private Chart(List<Result> results) {
        settings = results.stream().map(Result::setting).distinct().toList();
        width = left(Math.max(settings.size(), LEAST_COLUMNS)) + MARGIN;
    }

    static boolean shows(Result result) {
        return Contender.PEERS.stream().anyMatch(result::has);
    }

    static String of(List<Result> results) {
        List<Result> shown = results.stream().filter(Chart::shows).toList();
        return new Chart(shown).draw(shown);
    }

    private String draw(List<Result> results) {
        y += LINE;
        text(MARGIN, 17, true, INK, "Keel beside its peers");
        y += LINE + 4;
        text(
                MARGIN,
                12,
                false,
                FAINT_INK,
                "Shorter is better. Each group has its own scale, and a broken bar is longer than drawn.");
        y += 2 * LINE;
        for (int column = 0; column < settings.size(); column++) {
            text(left(column), 12, true, INK, settings.get(column));
        }
        for (Work work : results.stream().map(Result::work).distinct().sorted().toList()) {
            drawWork(
                    work,
                    results.stream().filter(result -> result.work() == work).toList());
        }
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" \
                font-family="Helvetica, Arial, sans-serif">
                <title>Time and memory for one entity in Keel, Artemis, Dominion and Ashley</title>
                <rect width="%1$d" height="%2$d" rx="8" fill="%3$s"/>
                %4$s</svg>
                """, width, y + MARGIN, PAPER, shapes);
    }

    private void drawWork(Work work, List<Result> results) {
        y += 10;
        rectangle(MARGIN, y, width - 2 * MARGIN, 1, RULE);
        y += LINE + 2;
        text(MARGIN, 12, true, INK, work.title + (work == Work.MEMORY ? ", bytes" : ", ns") + " for each entity");
        for (Contender contender : Contender.values()) {
            if (results.stream().anyMatch(result -> result.has(contender))) {
                y += LINE;
                text(MARGIN, 11, contender == Contender.KEEL, FAINT_INK, work.titleOf(contender));
                results.forEach(result -> drawBar(result, contender));
            }
        }
    }

    private void drawBar(Result result, Contender contender) {
        int x = left(settings.indexOf(result.setting()));
        if (!result.has(contender)) {
            text(x, 11, false, FAINT_INK, "not run");
            return;
        }
        double share = result.score(contender) / fullScale(result);
        int length = (int) Math.max(1, Math.round(Math.min(share, 1) * LONGEST_BAR));
        rectangle(
                x,
                y - 10,
                length,
                11,
                contender == Contender.KEEL ? "#0969da" : contender == Contender.BASELINE ? RULE : "#8c959f");
        if (share > 1) {
            rectangle(x + length - 12, y - 10, 4, 11, PAPER);
        }
        text(x + length + 5, 11, contender == Contender.KEEL, INK, result.scoreText(contender));
    }

    private static double fullScale(Result result) {
        double[] scores = Arrays.stream(Contender.values())
                .filter(result::has)
                .mapToDouble(result::score)
                .sorted()
                .toArray();
        double longest = scores[scores.length - 1];
        double next = scores[Math.max(0, scores.length - 2)];
        return longest > OUTLIER * next && scores.length > 2 ? 1.5 * next : longest;
    }

    private static int left(int column) {
        return MARGIN + NAMES_WIDTH + column * COLUMN_WIDTH;
    }

    private void rectangle(int x, int top, int length, int height, String colour) {
        shapes.append(String.format(
                Locale.ROOT,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                x,
                top,
                length,
                height,
                colour));
    }

    private void text(int x, int size, boolean bold, String colour, String text) {
        shapes.append(String.format(
                Locale.ROOT,
                "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s fill=\"%s\">%s</text>\n",
                x,
                y,
                size,
                bold ? " font-weight=\"bold\"" : "",
                colour,
                text));
    }
}

package dev.keel.editor;

import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What has been reported and printed, oldest first. A line that repeats the last is counted, not added. */
final class Log {
    private static final int MOST_LINES = 10_000;

    enum Kind {
        PLAIN,
        TYPED,
        WARNING,
        ERROR
    }

    record Line(Kind kind, String text, int times) {}

    private final Consumer<String> echo;
    private final List<Line> lines = new ArrayList<>();
    private long added;

    Log(Consumer<String> echo) {
        this.echo = echo;
    }

    static Kind kindOf(Problem problem) {
        return problem.isError() ? Kind.ERROR : Kind.WARNING;
    }

    void report(Problem problem) {
        add(kindOf(problem), problem.toString());
    }

    void print(String text) {
        add(Kind.PLAIN, text);
    }

    void add(Kind kind, String text) {
        text.lines().forEach(line -> addLine(kind, line));
    }

    private void addLine(Kind kind, String text) {
        added++;
        Line last = last().orElse(null);
        if (last != null && last.kind == kind && last.text.equals(text)) {
            lines.set(lines.size() - 1, new Line(kind, text, last.times + 1));
            return;
        }
        echo.accept(text);
        if (lines.size() >= MOST_LINES) {
            lines.subList(0, MOST_LINES / 10).clear();
        }
        lines.add(new Line(kind, text, 1));
    }

    List<Line> lines() {
        return lines;
    }

    Optional<Line> last() {
        return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(lines.size() - 1));
    }

    /** Grows with every line, repeated or not. */
    long added() {
        return added;
    }

    /** Adds, with no second echo, what another log has got since it had {@link #added} so many. */
    void repeat(Log other, long since) {
        int first = other.lines.size();
        for (long left = other.added - since; left > 0 && first > 0; left -= other.lines.get(first).times) {
            first--;
        }
        lines.addAll(other.lines.subList(first, other.lines.size()));
    }

    /** A second list of lines, with the same echo. */
    Log another() {
        return new Log(echo);
    }
}

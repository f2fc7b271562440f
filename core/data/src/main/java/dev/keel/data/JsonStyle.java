package dev.keel.data;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a file lays out its JSON, and new text in that manner.
 *
 * @param step one level of indentation
 * @param space what follows a comma within a line
 * @param padding what lies just inside the braces of an object on one line
 * @param inlineObjects whether a short object stays on one line
 * @param inlineLists whether a short list of plain values does
 * @param trailingComma whether a last member on a line of its own has a comma
 */
record JsonStyle(
        String lineEnd,
        String step,
        String colon,
        String space,
        String padding,
        boolean inlineObjects,
        boolean inlineLists,
        boolean trailingComma) {
    static final JsonStyle DEFAULT = new JsonStyle("\n", "  ", ": ", " ", " ", true, true, false);

    private static final int WIDTH = 120;
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    /** Whether a value must stay on its line, must not, or may go either way. */
    enum Fit {
        INLINE,
        EXPANDED,
        FREE
    }

    /** Text that is there already. */
    interface Known {
        /** The node's text, for a line with this indentation; null if it has none. */
        @Nullable
        String textOf(Node node, String indent);
    }

    /** Takes each habit from the outermost value that shows it. */
    static JsonStyle of(Span root, String text) {
        Habits habits = new Habits(text);
        Deque<Span> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty() && !habits.areKnown()) {
            Span span = open.remove();
            if (!span.members().isEmpty()) {
                habits.learnFrom(span);
                span.members().forEach(member -> open.add(member.value()));
            }
        }
        return habits.style();
    }

    /** The text of a value that starts at a column, on a line with this indentation. */
    String print(Node node, String indent, int column, Fit fit, Known known) {
        String old = known.textOf(node, indent);
        if (old != null) {
            return old;
        }
        List<Node.Entry> members = Span.membersOf(node);
        if (members.isEmpty()) {
            return plain(node);
        }
        boolean object = node instanceof Node.Mapping;
        if (fit == Fit.INLINE || (fit == Fit.FREE && roomAfter(node, WIDTH - column - 1) >= 0)) {
            StringJoiner line =
                    new StringJoiner("," + space, object ? "{" + padding : "[", object ? padding + "}" : "]");
            for (Node.Entry member : members) {
                line.add((object ? key(member) : "") + print(member.value(), indent, 0, Fit.INLINE, known));
            }
            return line.toString();
        }
        String inner = indent + step;
        List<String> lines = new ArrayList<>();
        for (Node.Entry member : members) {
            String head = inner + (object ? key(member) : "");
            lines.add(lineEnd + head + print(member.value(), inner, head.length(), Fit.FREE, known));
        }
        return (object ? "{" : "[")
                + String.join(",", lines)
                + (trailingComma ? "," : "")
                + lineEnd
                + indent
                + (object ? "}" : "]");
    }

    /** The columns left after the value on one line; negative if it is too long, or the file would not put it so. */
    private int roomAfter(Node node, int columns) {
        List<Node.Entry> members = Span.membersOf(node);
        if (members.isEmpty()) {
            return columns - plain(node).length();
        }
        boolean object = node instanceof Node.Mapping;
        int room = (object ? inlineObjects : inlineLists) ? columns - (object ? 2 * padding.length() : 0) : -1;
        for (int i = 0; i < members.size() && room >= 0; i++) {
            Node.Entry member = members.get(i);
            room = roomAfter(member.value(), room - (object ? key(member).length() : 0) - 2);
        }
        return room;
    }

    /** A key with its colon. */
    String key(Node.Entry entry) {
        return plain(new Node.Text(entry.key(), null)) + colon;
    }

    /** No encoding can hold half of a surrogate pair, but an escape can. */
    private static String plain(Node node) {
        if (node instanceof Node.Text text && needsNoEscape(text.value())) {
            return '"' + text.value() + '"';
        }
        return node instanceof Node.Numeral numeral
                ? numeral.spelling()
                : LONE_SURROGATE
                        .matcher(Json.compact(node))
                        .replaceAll(half ->
                                "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    }

    /** True of nearly every key, each of which would else cost a generator. */
    private static boolean needsNoEscape(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
                return false;
            }
        }
        return true;
    }

    /** The blanks that start the last line of some text; null if it has one line. */
    static @Nullable String lastIndent(String text) {
        int start = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
        int end = start;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return start == 0 ? null : text.substring(start, end);
    }

    /** What has been seen of a file; null for what has not. */
    private static final class Habits {
        private final String text;
        private @Nullable String step;
        private @Nullable String colon;
        private @Nullable String space;
        private @Nullable String padding;
        private @Nullable Boolean inlineLists;
        private @Nullable Boolean trailingComma;
        private int expandedObjects;

        Habits(String text) {
            this.text = text;
        }

        void learnFrom(Span span) {
            Span.Member first = span.members().get(0);
            String lead = text.substring(first.lead(), first.start());
            String inner = lastIndent(lead);
            String outer = lastIndent(text.substring(span.tail(), span.end()));
            if (step == null && inner != null && outer != null && inner.startsWith(outer)) {
                step = inner.substring(outer.length());
                trailingComma = span.hasTrailingComma();
            }
            if (space == null && span.members().size() > 1) {
                Span.Member second = span.members().get(1);
                space = ifSpaces(text.substring(second.lead(), second.start()));
            }
            if (span.node() instanceof Node.Mapping) {
                String between = text.substring(
                        Span.pastString(text, first.start()), first.value().start());
                if (colon == null && ifSpaces(between.replace(":", "")) != null) {
                    colon = between;
                }
                padding = padding == null ? ifSpaces(lead) : padding;
                expandedObjects += inner == null ? 0 : 1;
            } else if (inlineLists == null && !Span.isContainer(first.value().node())) {
                inlineLists = inner == null;
            }
        }

        boolean areKnown() {
            return step != null && colon != null && space != null && padding != null && inlineLists != null;
        }

        /** More than two align a column, and are no habit. */
        private static @Nullable String ifSpaces(String gap) {
            return gap.length() <= 2 && gap.chars().allMatch(c -> c == ' ') ? gap : null;
        }

        JsonStyle style() {
            String separator = Objects.requireNonNullElse(colon, DEFAULT.colon);
            String blank = separator.endsWith(" ") ? " " : "";
            // The outermost object has lines of its own in any style.
            boolean inlineObjects = padding != null || expandedObjects <= 1;
            return new JsonStyle(
                    lineEnd(),
                    Objects.requireNonNullElse(step, DEFAULT.step),
                    separator,
                    Objects.requireNonNullElse(space, blank),
                    Objects.requireNonNullElse(padding, blank),
                    inlineObjects,
                    Objects.requireNonNullElse(inlineLists, inlineObjects),
                    Objects.requireNonNullElse(trailingComma, false));
        }

        private String lineEnd() {
            int feed = text.indexOf('\n');
            if (feed < 0) {
                return text.indexOf('\r') < 0 ? "\n" : "\r";
            }
            return text.startsWith("\r", feed - 1) ? "\r\n" : "\n";
        }
    }
}

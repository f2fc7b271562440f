package dev.keel.orx.internal.ini;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.Arrays;
import java.util.List;

/** Splits one file's text into headers, includes and assignments. What they do is its listener's concern. */
final class Parser {
    interface Listener {
        /** {@code text} is what stands between the brackets. */
        void header(String text, boolean erase, Location at);

        /** {@code text} is what stands between the two marks. */
        void include(String text, Location at);

        void assign(String key, Value value, boolean append, Location at);

        void command(Location at);

        void ignored(String why, Location at);
    }

    private final String text;
    private final String file;
    private final Listener listener;
    private int position;
    private int line = 1;
    private int lineStart;

    Parser(String text, String file, Listener listener) {
        this.text = text;
        this.file = file;
        this.listener = listener;
    }

    void parse() {
        while (position < text.length()) {
            skipBlanks();
            statement(text.substring(position, lineEnd()), here());
            nextLine();
        }
    }

    private void statement(String rest, Location at) {
        if (rest.isEmpty() || rest.startsWith(";")) {
            return;
        }
        int equals = rest.indexOf('=');
        if (rest.startsWith("[") || rest.startsWith("![")) {
            int close = rest.indexOf(']');
            if (close < 0) {
                listener.ignored("it has no closing ]", at);
            } else {
                listener.header(rest.substring(rest.indexOf('[') + 1, close), rest.startsWith("!"), at);
            }
        } else if (rest.startsWith("@")) {
            int close = rest.indexOf('@', 1);
            if (close < 0) {
                listener.ignored("it has no closing @", at);
            } else {
                listener.include(rest.substring(1, close), at);
            }
        } else if (rest.startsWith("%")) {
            listener.command(at);
        } else if (equals <= 0) {
            listener.ignored(equals < 0 ? "it has no =" : "it has no key", at);
        } else {
            boolean append = rest.charAt(equals - 1) == '+';
            position += equals + 1;
            listener.assign(trim(rest.substring(0, append ? equals - 1 : equals)), value(), append, at);
        }
    }

    private Value value() {
        skipBlanks();
        Location at = here();
        if (text.startsWith("\"\"", position) && !text.startsWith("\"\"\"", position)) {
            position++;
        } else if (text.startsWith("\"", position)) {
            return new Value(Value.Form.BLOCK, List.of(block(at)), at);
        }
        String plain = plain();
        if (plain.startsWith("@") && !plain.startsWith("@@")) {
            return new Value(Value.Form.REFERENCE, List.of(plain), at);
        }
        // One too many is enough for the listener to refuse the list.
        return new Value(
                Value.Form.LIST,
                Arrays.stream(plain.split("#", Loader.MAX_ITEMS + 1))
                        .map(Parser::trim)
                        .toList(),
                at);
    }

    private String plain() {
        StringBuilder whole = new StringBuilder();
        String piece = upToComment();
        while (piece.endsWith("#") && !piece.endsWith("##")) {
            whole.append(piece);
            piece = "";
            while (piece.isEmpty() && lineEnd() < text.length()) {
                nextLine();
                piece = upToComment();
            }
        }
        return whole.append(piece, 0, piece.length() - (piece.endsWith("##") ? 1 : 0))
                .toString();
    }

    private String upToComment() {
        String rest = text.substring(position, lineEnd());
        int comment = rest.indexOf(';');
        return trim(comment < 0 ? rest : rest.substring(0, comment));
    }

    private String block(Location opening) {
        int start = position + 1;
        int close = text.indexOf('"', start);
        while (close >= 0 && text.startsWith("\"\"", close)) {
            close = text.indexOf('"', close + 2);
        }
        if (close < 0) {
            throw new ProblemException(Problem.error("this quote is never closed")
                    .at(opening)
                    .withFix("close it, or double it if it is part of the value"));
        }
        while (lineEnd() < close) {
            nextLine();
        }
        position = close;
        return text.substring(start, close).replace("\"\"", "\"");
    }

    private int lineEnd() {
        int end = position;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private void nextLine() {
        int end = lineEnd();
        position = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        lineStart = position;
        line++;
    }

    private void skipBlanks() {
        while (position < text.length() && isBlank(text.charAt(position))) {
            position++;
        }
    }

    private Location here() {
        return new Location(file, line, position - lineStart + 1);
    }

    /** Of spaces and tabs, and of what pasting and joining files leave: no-break spaces and byte order marks. */
    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t' || c == '\u00A0' || c == '\uFEFF';
    }
}

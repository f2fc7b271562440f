package dev.keel.faults.fuzz;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Changed bytes seldom get past the syntax. So an input that starts with {@link #MARK} is a recipe: a seed's number,
 * then edits that each swap a whole word, value or line of that seed, or a byte of one that is not text.
 */
final class Recipes {
    private static final byte MARK = 1;
    private static final int EDIT_BYTES = 5;
    private static final int MOST_EDITS = 4;
    private static final int STRETCH = 200;
    private static final int REPEATS = 5000;

    private static final Pattern TOKEN = Pattern.compile("==> .* <==|\"[^\"\\n]*+\"|[\\w.+-]++|[\\[\\]{}()]");
    private static final Pattern KEY_END = Pattern.compile(" *[:=]");
    private static final List<String> NUMBERS =
            List.of(("0 1 -1 2 3 -0.0 0.5 255 256 65536 1000000 1e-7 1e-30 1e-45 1e9 -1e9 1e19"
                            + " 1e30 -1e30 3.4e38 -3.4e38 1e39 1e308 1e999 1e-999999999 2147483647 2147483648 -2147483648"
                            + " 9223372036854775807 -9223372036854775808")
                    .split(" ", -1));
    private static final List<String> ODD_VALUES = List.of(
            "",
            "null",
            "true",
            "false",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[{}]",
            "[0, 0, 0]",
            "[0, 0, 0, 0]",
            "\"\"",
            "\" \"",
            "\"@\"",
            "\"/\"",
            "\".\"",
            "\"..\"",
            "\"%s\"",
            "\"$1\"",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"a[\"",
            "{\"$range\": [-3e38, 3e38]}",
            "{\"$range\": [0, 1]}",
            "{\"$pick\": [null, 0]}",
            "@",
            "0 ~ 1e30",
            "1 # 2");

    private record Span(int start, int end, boolean isKey) {}

    private final List<String> seeds;
    private final List<String> keys;
    private final List<String> values;

    Recipes(List<String> seeds) {
        this.seeds = seeds;
        keys = words(seeds, true);
        values = words(seeds, false);
    }

    private static List<String> words(List<String> seeds, boolean keys) {
        return seeds.stream()
                .flatMap(seed -> spans(seed).stream()
                        .filter(span -> span.isKey() == keys)
                        .map(span -> seed.substring(span.start(), span.end())))
                .distinct()
                .toList();
    }

    /** A recipe of one edit, for the fuzzer to start from. */
    static byte[] first(int seed) {
        return new byte[] {MARK, (byte) seed, 0, 9, 0, 0, 0};
    }

    String expand(byte[] input) {
        if (input.length < 2 || input[0] != MARK) {
            return Latin1.of(input);
        }
        String text = seeds.get(Byte.toUnsignedInt(input[1]) % seeds.size());
        ByteBuffer edits = ByteBuffer.wrap(input).position(2);
        boolean isBinary = text.indexOf(0) >= 0;
        for (int i = 0; i < MOST_EDITS && edits.remaining() >= EDIT_BYTES && !text.isEmpty(); i++) {
            int place = edits.getChar();
            int how = Byte.toUnsignedInt(edits.get());
            int choice = edits.getChar();
            int at = place % text.length();
            if (isBinary) {
                text = replace(text, new Span(at, at + 1, false), Character.toString(how));
            } else if (how == STRETCH) {
                return stretch(text, at, 1 + choice % 4);
            } else {
                text = edit(text, place, how % 15, choice);
            }
        }
        return text;
    }

    private String edit(String text, int place, int how, int choice) {
        List<Span> spans = spans(text);
        if (spans.isEmpty()) {
            return text;
        }
        Span span = pick(spans, place);
        Span other = pick(spans, choice);
        Span line = lineOf(text, span);
        return switch (how) {
            case 0, 1, 2, 3, 4, 5 -> swap(text, span, pick(NUMBERS, choice), choice);
            case 6, 7 -> swap(text, span, pick(ODD_VALUES, choice), choice);
            case 8, 9 -> swap(text, span, pick(values, choice), choice);
            case 10, 11 -> swap(text, span, textOf(text, other), choice);
            case 12, 13 -> replace(text, line, "");
            default -> replace(text, line, textOf(text, lineOf(text, other)) + textOf(text, line));
        };
    }

    /** A key is only ever swapped for another. */
    private String swap(String text, Span span, String value, int choice) {
        return replace(text, span, span.isKey() && !keys.isEmpty() ? pick(keys, choice) : value);
    }

    /** Repeats a few characters often enough to overflow the stack of a careless recursion or pattern. */
    private static String stretch(String text, int start, int length) {
        Span piece = new Span(start, Math.min(text.length(), start + length), false);
        return replace(text, piece, textOf(text, piece).repeat(REPEATS));
    }

    /** Its words, and its pairs of brackets with all between them. */
    private static List<Span> spans(String text) {
        List<Span> spans = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        Matcher keyEnd = KEY_END.matcher(text);
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            char first = text.charAt(token.start());
            if ("[{(".indexOf(first) >= 0) {
                open.push(token.start());
            } else if ("]})".indexOf(first) >= 0 && !open.isEmpty()) {
                spans.add(new Span(open.pop(), token.end(), false));
            } else if (first != '=') {
                spans.add(new Span(
                        token.start(),
                        token.end(),
                        keyEnd.region(token.end(), text.length()).lookingAt()));
            }
        }
        return spans;
    }

    private static Span lineOf(String text, Span span) {
        int end = text.indexOf('\n', span.end());
        return new Span(text.lastIndexOf('\n', span.start()) + 1, end < 0 ? text.length() : end + 1, false);
    }

    private static String textOf(String text, Span span) {
        return text.substring(span.start(), span.end());
    }

    private static String replace(String text, Span span, String replacement) {
        return text.substring(0, span.start()) + replacement + text.substring(span.end());
    }

    private static <T> T pick(List<T> choices, int number) {
        return choices.get(number % choices.size());
    }
}

package dev.keel.orx.internal.ini;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one item as a type, by Orx's rules. Text after a valid start is ignored; without one the result is empty. */
public final class Reads {
    /** The section that names colours. */
    public static final String COLORS = "Color";

    private static final String FLOAT_TEXT =
            "[+-]?(?:0[xX](?:\\p{XDigit}++(?:\\.\\p{XDigit}*+)?|\\.\\p{XDigit}++)(?:[pP][+-]?\\d++)?"
                    + "|(?:\\d++(?:\\.\\d*+)?|\\.\\d++)(?:[eE][+-]?\\d++)?)";
    private static final Pattern FLOAT = Pattern.compile("\\s*+(" + FLOAT_TEXT + ")");
    private static final Pattern INTEGER =
            Pattern.compile("\\s*+(?:0[xX](\\p{XDigit}++)|0[bB]([01]++)|0([0-7]++)|([+-]?\\d++))");
    private static final Pattern DECIMAL = Pattern.compile("\\s*+[+-]?(\\d++)");
    private static final Pattern VECTOR =
            Pattern.compile("\\s*+([({])\\s*+(F)\\s*+,\\s*+(F)\\s*+(?:,\\s*+(F)\\s*+)?([)}])".replace("F", FLOAT_TEXT));

    private Reads() {}

    public static Optional<Span> integer(String item) {
        return range(item, Reads::parseInteger).map(Reads::spanOf);
    }

    public static Optional<Span> number(String item) {
        return range(item, Reads::parseFloat).map(Reads::spanOf);
    }

    public static Optional<Boolean> flag(String item) {
        Matcher digits = DECIMAL.matcher(item);
        if (digits.lookingAt()) {
            return Optional.of(digits.group(1).chars().anyMatch(digit -> digit != '0'));
        }
        String word = item.strip().toLowerCase(Locale.ROOT);
        return word.startsWith("true") || word.startsWith("false")
                ? Optional.of(word.startsWith("true"))
                : Optional.empty();
    }

    public static Optional<Spans> vector(String item) {
        return range(item, Reads::parseVector).map(Reads::spansOf);
    }

    /**
     * A vector, or a colour's name.
     *
     * @param palette gives an item of a key of {@link #COLORS}
     * @param ofNamed takes a named colour's numbers, which go from 0 to 255, to those that are wanted
     */
    public static Optional<Spans> color(
            String item, Function<String, Optional<String>> palette, UnaryOperator<double[]> ofNamed) {
        Function<String, Optional<double[]>> named =
                name -> palette.apply(name.strip()).flatMap(Reads::parseVector).map(ofNamed);
        return range(item, end -> parseVector(end).or(() -> named.apply(end))).map(Reads::spansOf);
    }

    /** One value; or both ends; or an end, the step and the other end. */
    private static <T> Optional<List<T>> range(String item, Function<String, Optional<T>> parse) {
        List<T> values = new ArrayList<>();
        for (String piece : item.replace('\u00A0', ' ').split("~", 3)) {
            Optional<T> value = parse.apply(piece);
            if (value.isEmpty()) {
                break;
            }
            values.add(value.get());
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(values);
    }

    private static Span spanOf(List<Double> values) {
        return new Span(values.get(0), values.get(values.size() - 1), values.size() == 3 ? values.get(1) : 0);
    }

    private static Spans spansOf(List<double[]> vectors) {
        Function<Integer, Span> axis =
                i -> spanOf(vectors.stream().map(vector -> vector[i]).toList());
        return new Spans(axis.apply(0), axis.apply(1), axis.apply(2));
    }

    private static Optional<Double> parseInteger(String text) {
        Matcher number = INTEGER.matcher(text);
        if (!number.lookingAt()) {
            return Optional.empty();
        }
        int[] radixes = {16, 2, 8};
        for (int i = 0; i < radixes.length; i++) {
            String digits = number.group(i + 1);
            if (digits != null) {
                int radix = radixes[i];
                return Optional.of(finite(digits.chars()
                        .mapToDouble(digit -> Character.digit(digit, radix))
                        .reduce(0, (sum, digit) -> sum * radix + digit)));
            }
        }
        return Optional.of(finite(Double.parseDouble(number.group(4))));
    }

    private static Optional<Double> parseFloat(String text) {
        Matcher number = FLOAT.matcher(text);
        return number.lookingAt() ? Optional.of(toDouble(number.group(1))) : Optional.empty();
    }

    private static double toDouble(String number) {
        String lower = number.toLowerCase(Locale.ROOT);
        // Java, unlike C, wants an exponent on a hexadecimal one.
        return finite(Double.parseDouble(lower.contains("x") && !lower.contains("p") ? lower + "p0" : lower));
    }

    private static double finite(double number) {
        return Math.max(-Float.MAX_VALUE, Math.min(number, Float.MAX_VALUE));
    }

    private static Optional<double[]> parseVector(String text) {
        Matcher vector = VECTOR.matcher(text);
        if (!vector.lookingAt()
                || vector.group(1).equals("(") != vector.group(5).equals(")")) {
            return Optional.empty();
        }
        String z = vector.group(4);
        return Optional.of(
                new double[] {toDouble(vector.group(2)), toDouble(vector.group(3)), z == null ? 0 : toDouble(z)});
    }
}

package dev.keel.orx.internal.ini;

import dev.keel.reflect.Problem;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the numbers that Orx's rules read, without a word, as something that their author cannot have meant. */
final class Slips {
    private static final int LONGEST = 200;
    private static final Pattern NUMERIC = Pattern.compile("[-+−\\d\\h.,，（）(){}~eE]++");
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d*+)?(?:[eE][+-]?\\d++)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<![\\d.,])\\d++,\\d++(?![.]|,\\d)");

    /** In a vector whose other commas have a space, as in {@code (0,5, 100)}. */
    private static final Pattern SPACED_COMMA = Pattern.compile(",\\h");

    private Slips() {}

    static Optional<Problem> in(String key, String item) {
        if (item.length() > LONGEST || !NUMERIC.matcher(item).matches()) {
            return Optional.empty();
        }
        String start = key + " has ";
        Matcher number = NUMBER.matcher(item);
        while (number.find()) {
            if (Double.parseDouble(number.group()) > Float.MAX_VALUE) {
                return Optional.of(Problem.warning(start + number.group() + ", which is outside the range of a float"));
            } else if (item.chars().anyMatch(c -> c > '\u00A0')) {
                return Optional.of(Problem.warning(start + "a minus, a comma or a bracket that is not ASCII's")
                        .withFix("type it again as plain text"));
            }
        }
        Matcher comma = DECIMAL_COMMA.matcher(item);
        boolean isVector = item.contains("(") || item.contains("{");
        while (comma.find()) {
            if (!comma.group().endsWith(",0")
                    && (!isVector || SPACED_COMMA.matcher(item).find())) {
                return Optional.of(Problem.warning(start + comma.group() + ", and Orx reads no decimal comma")
                        .withFix("write a point, or else a space after the comma"));
            }
        }
        return Optional.empty();
    }
}

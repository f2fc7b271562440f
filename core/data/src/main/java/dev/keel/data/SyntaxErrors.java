package dev.keel.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Values;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts Jackson's errors in a game developer's terms, and knows the usual slips. */
final class SyntaxErrors {
    static final String WRITE_A_POINT = "write a point, as in 1.5";

    /** A habit from another language, as it shows {@code back} characters before the place of the error. */
    private record Slip(int back, Pattern text, String fix) {
        Slip(int back, String text, String fix) {
            this(back, Pattern.compile(text), fix);
        }
    }

    private static final List<Slip> SLIPS = List.of(
            new Slip(0, "```", "remove the lines of backquotes around the JSON"),
            new Slip(0, "#", "start a comment with //"),
            new Slip(0, "\\.\\d", "write a 0 before the point"),
            new Slip(0, "True|TRUE|False|FALSE|None|NULL|nil", "write true, false or null"),
            new Slip(1, "0[xX]", "write the number in decimal"),
            new Slip(1, "\\d[fFdDL]\\b", "leave out the letter after the number"));

    private static final Pattern CHARACTER = Pattern.compile("^(?:Unexpected|Illegal) character .*?\\bcode (\\d+)");
    private static final Pattern CONFLICT_MARKER = Pattern.compile("<{7}|={7}|>{7}");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");

    private SyntaxErrors() {}

    static Problem explain(JsonProcessingException e, String text, int offset) {
        String message = e.getOriginalMessage();
        if (e instanceof StreamConstraintsException) {
            // Keys and texts have no bound but the size of a file.
            return Problem.error(
                    message.startsWith("Number")
                            ? "a number has more than " + Json.MOST_DIGITS + " digits"
                            : "the JSON nests more than " + Values.MAX_DEPTH + " deep");
        }
        if (message.startsWith("Unexpected end-of-input")) {
            return Problem.error("the JSON ends too early" + unclosed(message))
                    .withFix("look for a missing bracket or quote, or a file that was cut short");
        }
        if (startsAt(CONFLICT_MARKER, text, offset)) {
            return Unfinished.CONFLICT;
        }
        if (startsAt(DECIMAL_COMMA, text, offset - 2)) {
            return Problem.error("a number has a decimal comma").withFix(WRITE_A_POINT);
        }
        Matcher character = CHARACTER.matcher(message);
        int code = character.find() ? Integer.parseInt(character.group(1)) : ' ';
        if (code > '~' || (code < ' ' && !Character.isWhitespace(code))) {
            return foreign(code);
        }
        String fix = SLIPS.stream()
                .filter(slip -> startsAt(slip.text(), text, offset - slip.back()))
                .map(Slip::fix)
                .findFirst()
                .orElseGet(() -> fixFor(message));
        return Problem.error("invalid JSON: " + plain(message)).withFix(fix);
    }

    /** Named, because it is invisible or looks like the right one. */
    private static Problem foreign(int code) {
        String name = Character.isSurrogate((char) code)
                ? "emoji or rare character"
                : String.format(Locale.ROOT, "U+%04X %s", code, Objects.toString(Character.getName(code), ""));
        return Problem.error("invalid JSON: unexpected " + name.strip())
                .withFix(
                        code == 0
                                ? "save the file as UTF-8; if a crash left zeros in it, take an earlier copy"
                                : "outside of text use only plain spaces, commas, signs and straight double quotes");
    }

    private static boolean startsAt(Pattern pattern, String text, int offset) {
        return offset >= 0
                && offset < text.length()
                && pattern.matcher(text).region(offset, text.length()).lookingAt();
    }

    private static String unclosed(String message) {
        Matcher start = Pattern.compile("start marker at .*line: (\\d+)").matcher(message);
        return start.find() ? ": the bracket on line " + start.group(1) + " is never closed" : "";
    }

    /** Drops what speaks to Jackson's own users: character codes, its features and its classes. */
    private static String plain(String message) {
        String plain = message.replaceAll("\\(('.+?') \\(code [^)]*\\)\\)", "$1")
                .replaceAll(" \\(code [^)]*\\)| \\(for \\w+ starting at .*|: enable `.*", "")
                .replaceAll("(a valid value )?\\(JSON String, .*", "a value")
                .replaceAll("^Illegal unquoted character .*", "a line break or a control character is inside quotes")
                .replace("was expecting", "expected");
        return Character.toLowerCase(plain.charAt(0)) + plain.substring(1);
    }

    private static String fixFor(String message) {
        if (message.contains("was expecting comma")) {
            return "look for a missing comma before this";
        } else if (message.contains("character escape")) {
            return "write / in a path, or \\\\ for a backslash";
        } else if (message.contains("to start field name") || message.contains("(code 39)")) {
            return "put keys and text in straight double quotes";
        } else if (message.contains("CTRL-CHAR")) {
            return "close the quote, or write \\n for a line break";
        }
        return "";
    }
}

package dev.keel.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Values;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts Jackson's errors in a game developer's terms, and knows the usual slips. */
final class SyntaxErrors {
    private static final Pattern CONFLICT_MARKER = Pattern.compile("<{7}|={7}|>{7}");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");

    private SyntaxErrors() {}

    static Problem explain(JsonProcessingException e, String text, int offset) {
        String message = e.getOriginalMessage();
        if (e instanceof StreamConstraintsException && message.contains("nesting depth")) {
            return Problem.error("the JSON nests more than " + Values.MAX_DEPTH + " deep");
        }
        if (message.startsWith("Unexpected end-of-input")) {
            return Problem.error("the JSON ends too early" + unclosed(message))
                    .withFix("look for a missing bracket or quote, or a file that was cut short");
        }
        if (startsAt(CONFLICT_MARKER, text, offset)) {
            return Problem.error("the file has a merge conflict marker").withFix("finish the merge");
        }
        if (startsAt(DECIMAL_COMMA, text, offset - 2)) {
            return Problem.error("a number has a decimal comma").withFix("write a point, as in 1.5");
        }
        return Problem.error("invalid JSON: " + plain(message)).withFix(fixFor(message));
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
                .replaceAll(" \\(for \\w+ starting at .*", "")
                .replaceAll(": enable `.*|, from `.*`", "")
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

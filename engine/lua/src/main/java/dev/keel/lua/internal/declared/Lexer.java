package dev.keel.lua.internal.declared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.lua.internal.declared.Token.Sort;
import dev.keel.reflect.Location;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Lua 5.4 into tokens, one at a time. It goes on after a mistake: finding those is the compiler's job. */
final class Lexer {
    private static final Pattern LONG_BRACKET = Pattern.compile("\\[(=*+)\\[");
    private static final Pattern NUMBER = Pattern.compile("0[xX](?:[pP][+-]|[\\w.])*+|\\.?\\d(?:[eE][+-]|[\\w.])*+");
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:([abfnrtv\\\\\"'\\n])|z\\s*+|x(\\p{XDigit}{2})|(\\d{1,3})|u\\{0*(\\p{XDigit}{1,6})})");

    private final String text;
    private final String file;
    private final List<Token> ahead = new ArrayList<>();
    private int position;
    private int line = 1;
    private int lineStart;
    private int lineOfLastToken;

    Lexer(String source, String file) {
        text = source.replace("\r\n", "\n").replace('\r', '\n');
        this.file = file;
        if (text.startsWith("#")) {
            position = endOfLine();
        }
    }

    /** The source, with plain line feeds. */
    String text() {
        return text;
    }

    /** Where in {@link #text} the last token that was taken or peeked at ends. */
    int position() {
        return position;
    }

    Token peek(int distance) {
        while (ahead.size() <= distance) {
            ahead.add(read());
        }
        return ahead.get(distance);
    }

    Token next() {
        return ahead.isEmpty() ? read() : ahead.remove(0);
    }

    /** Takes the next token if it is this one. */
    boolean take(String word) {
        boolean there = peek(0).is(word);
        if (there) {
            next();
        }
        return there;
    }

    private Token read() {
        StringBuilder above = new StringBuilder();
        String before = "";
        int lineOfLastComment = 0;
        for (skipSpace(); text.startsWith("--", position); skipSpace()) {
            int firstLine = line;
            String comment = comment();
            if (firstLine == lineOfLastToken) {
                before = comment;
            } else {
                above.setLength(firstLine > lineOfLastComment + 1 ? 0 : above.length());
                // An annotation for the language server is no description.
                above.append(comment.startsWith("@") || comment.isEmpty() ? "" : comment + " ");
                lineOfLastComment = line;
            }
        }
        Location at = new Location(file, line, position - lineStart + 1);
        String adjacent = line <= lineOfLastComment + 1 ? above.toString().strip() : "";
        Word word = word();
        lineOfLastToken = line;
        return new Token(word.sort, word.text, at, adjacent, before);
    }

    private record Word(Sort sort, String text) {}

    private Word word() {
        if (position == text.length()) {
            return new Word(Sort.END, "");
        }
        int start = position;
        char first = text.charAt(start);
        if (first == '"' || first == '\'') {
            return quoted(first);
        } else if (first == '[' && here(LONG_BRACKET).lookingAt()) {
            return bracketed();
        } else if (first == '.' || (first >= '0' && first <= '9')) {
            Matcher number = here(NUMBER);
            if (number.lookingAt()) {
                position = number.end();
                return new Word(Sort.NUMBER, number.group());
            }
        }
        while (position < text.length() && isOfName(text.charAt(position))) {
            position++;
        }
        if (position > start) {
            return new Word(Sort.NAME, text.substring(start, position));
        }
        boolean doubled = "=.:".indexOf(first) >= 0 && text.startsWith(String.valueOf(first), start + 1);
        position += doubled ? 2 : Character.charCount(text.codePointAt(start));
        return new Word(Sort.SYMBOL, text.substring(start, position));
    }

    private static boolean isOfName(char c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }

    private String comment() {
        position += 2;
        String content;
        if (here(LONG_BRACKET).lookingAt()) {
            content = bracketed().text;
        } else {
            content = text.substring(position, endOfLine());
            position += content.length();
        }
        return content.replaceFirst("^-++", "").strip().replaceAll("\\s++", " ");
    }

    private Word bracketed() {
        int start = text.indexOf('[', position + 1) + 1;
        String closing = "]" + "=".repeat(start - position - 2) + "]";
        int end = text.indexOf(closing, start);
        if (end < 0) {
            advanceTo(text.length());
            return new Word(Sort.BROKEN, "text that never ends");
        }
        advanceTo(end + closing.length());
        return new Word(Sort.STRING, text.substring(text.charAt(start) == '\n' ? start + 1 : start, end));
    }

    /** Escapes give bytes, which only together are text. */
    private Word quoted(char quote) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean escapesFit = true;
        int plain = ++position;
        while (position < text.length() && text.charAt(position) != quote && text.charAt(position) != '\n') {
            if (text.charAt(position) == '\\') {
                bytes.writeBytes(text.substring(plain, position).getBytes(UTF_8));
                Matcher escape = here(ESCAPE);
                boolean known = escape.lookingAt();
                escapesFit &= known && write(escape, bytes);
                advanceTo(known ? escape.end() : position + 1);
                plain = position;
            } else {
                position++;
            }
        }
        if (position == text.length() || text.charAt(position) == '\n') {
            return new Word(Sort.BROKEN, "text with no closing quote");
        }
        bytes.writeBytes(text.substring(plain, position++).getBytes(UTF_8));
        try {
            String value = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.toByteArray()))
                    .toString();
            return escapesFit
                    ? new Word(Sort.STRING, value)
                    : new Word(Sort.BROKEN, "text with a wrong escape after \\");
        } catch (CharacterCodingException e) {
            return new Word(Sort.BROKEN, "text whose escapes are not UTF-8");
        }
    }

    private static boolean write(Matcher escape, ByteArrayOutputStream bytes) {
        if (escape.group(1) != null) {
            int letter = "abfnrtv".indexOf(escape.group(1));
            bytes.write(letter < 0 ? escape.group(1).charAt(0) : "\7\b\f\n\r\t\13".charAt(letter));
        } else if (escape.group(2) != null) {
            bytes.write(Integer.parseInt(escape.group(2), 16));
        } else if (escape.group(3) != null) {
            int value = Integer.parseInt(escape.group(3));
            bytes.write(value);
            return value <= 255;
        } else if (escape.group(4) != null) {
            int point = Integer.parseInt(escape.group(4), 16);
            if (!Character.isValidCodePoint(point) || Character.getType(point) == Character.SURROGATE) {
                return false;
            }
            bytes.writeBytes(Character.toString(point).getBytes(UTF_8));
        }
        return true;
    }

    private Matcher here(Pattern pattern) {
        return pattern.matcher(text).region(position, text.length());
    }

    private int endOfLine() {
        int end = text.indexOf('\n', position);
        return end < 0 ? text.length() : end;
    }

    private void skipSpace() {
        while (position < text.length() && " \t\n\f\13".indexOf(text.charAt(position)) >= 0) {
            advanceTo(position + 1);
        }
    }

    private void advanceTo(int end) {
        for (; position < end; position++) {
            if (text.charAt(position) == '\n') {
                line++;
                lineStart = position + 1;
            }
        }
    }
}

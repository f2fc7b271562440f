package dev.keel.lua.internal.declared;

import dev.keel.data.Node;
import dev.keel.lua.internal.declared.Literal.Entry;
import dev.keel.lua.internal.declared.Token.Sort;
import dev.keel.reflect.ProblemException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the arguments of a declaration. Each method throws a {@link ProblemException} at the first token that does not fit. */
final class LiteralParser {
    private static final int DEEPEST = 16;
    private static final int LONGEST_NUMBER = 200;
    private static final Pattern DECIMAL = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern HEX =
            Pattern.compile("0[xX](\\p{XDigit}++\\.?\\p{XDigit}*+|\\.\\p{XDigit}++)([pP][+-]?\\d++)?");
    private static final String ONLY_LITERALS =
            "a declaration is read without running the file, so write the value out, and compute anything else in start";

    private final Lexer tokens;

    LiteralParser(Lexer tokens) {
        this.tokens = tokens;
    }

    static boolean startsArguments(Token token) {
        return token.is("(") || token.is("{") || token.sort() == Sort.STRING || token.sort() == Sort.BROKEN;
    }

    /** Any of Lua's three ways to call: {@code f(a, b)}, {@code f "a"} and {@code f {}}. */
    List<Literal> arguments(int depth) {
        if (!tokens.take("(")) {
            return List.of(value(depth));
        }
        List<Literal> arguments = new ArrayList<>();
        while (!tokens.take(")")) {
            if (!arguments.isEmpty() && !tokens.take(",")) {
                throw unexpected("',' or ')'");
            }
            arguments.add(value(depth));
        }
        return arguments;
    }

    private Literal value(int depth) {
        Token token = tokens.peek(0);
        if (depth > DEEPEST) {
            throw Literal.error(token.at(), "this is nested more than " + DEEPEST + " deep", "flatten it");
        } else if (token.is("{")) {
            return table(depth + 1);
        } else if (token.is("-") && tokens.peek(1).sort() == Sort.NUMBER) {
            tokens.next();
            return plain(new Node.Numeral(spelling(tokens.next(), true), token.at()), token);
        } else if (token.sort() == Sort.NUMBER) {
            return plain(new Node.Numeral(spelling(tokens.next(), false), token.at()), token);
        } else if (token.sort() == Sort.STRING) {
            return plain(new Node.Text(tokens.next().text(), token.at()), token);
        } else if (tokens.take("true") || tokens.take("false")) {
            return plain(new Node.Bool(token.is("true"), token.at()), token);
        } else if (tokens.take("nil")) {
            return plain(new Node.Null(token.at()), token);
        } else if (token.is("function")) {
            throw Literal.error(token.at(), "a field cannot be a function", "define it below the declaration");
        } else if (token.sort() == Sort.NAME && startsArguments(tokens.peek(1))) {
            return new Literal.Call(tokens.next().text(), arguments(depth + 1), token.at());
        }
        throw unexpected("a value that is written out");
    }

    private static Literal plain(Node value, Token token) {
        return new Literal.Plain(value, token.at());
    }

    /** As JSON spells it. */
    private static String spelling(Token number, boolean negative) {
        String text = number.text();
        boolean hex = HEX.matcher(text).matches();
        if (text.length() > LONGEST_NUMBER || !(hex || DECIMAL.matcher(text).matches())) {
            throw Literal.error(number.at(), number.description() + " is no number", "write it like 2, 0.5 or 1e3");
        } else if (text.matches("\\d+|0[xX]\\p{XDigit}+")) {
            // Only in hexadecimal does a whole number wrap around.
            BigInteger whole =
                    hex ? BigInteger.valueOf(new BigInteger(text.substring(2), 16).longValue()) : new BigInteger(text);
            return (negative ? whole.negate() : whole).toString();
        }
        double real = Double.parseDouble(hex && !text.matches(".*[pP].*") ? text + "p0" : text);
        if (Double.isInfinite(real)) {
            throw Literal.error(number.at(), number.description() + " is too large", "use a number below 1e308");
        }
        return Double.toString(negative ? -real : real);
    }

    private Literal table(int depth) {
        Token opening = tokens.next();
        List<Literal> elements = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        Map<String, Entry> byKey = new HashMap<>();
        while (!tokens.take("}")) {
            Token first = tokens.peek(0);
            boolean keyed = first.is("[")
                    || (first.sort() == Sort.NAME && tokens.peek(1).is("="));
            String key = keyed ? key() : "";
            Literal value = value(depth);
            String beside = tokens.peek(0).commentBefore();
            if (tokens.take(",") || tokens.take(";")) {
                beside = beside.isEmpty() ? tokens.peek(0).commentBefore() : beside;
            } else if (!tokens.peek(0).is("}")) {
                throw unexpected("',' or '}'");
            }
            if (!(keyed ? elements : entries).isEmpty()) {
                throw Literal.error(
                        first.at(), "this table has values both with and without names", "write name = value for each");
            } else if (keyed) {
                Entry entry = new Entry(key, value, (first.commentAbove() + " " + beside).strip(), first.at());
                Entry earlier = byKey.put(key, entry);
                if (earlier != null) {
                    throw Literal.error(
                            first.at(),
                            "'" + key + "' is on line " + earlier.at().line() + " already",
                            "remove or rename one");
                }
                entries.add(entry);
            } else {
                elements.add(value);
            }
        }
        return new Literal.Table(elements, entries, opening.at());
    }

    private String key() {
        boolean bracketed = tokens.take("[");
        if (bracketed && tokens.peek(0).sort() != Sort.STRING) {
            throw unexpected("a name in quotes");
        }
        String key = tokens.next().text();
        if ((bracketed && !tokens.take("]")) || !tokens.take("=")) {
            throw unexpected("'] ='");
        }
        return key;
    }

    private ProblemException unexpected(String expected) {
        Token found = tokens.peek(0);
        String fix = ONLY_LITERALS;
        if (found.sort() == Sort.BROKEN) {
            fix = "close the quotes on this line, and write a backslash as \\\\";
        } else if (found.sort() == Sort.END
                || found.is("}")
                || found.is(")")
                || found.is("function")
                || found.is("local")) {
            fix = "see that each value is there and each bracket is closed";
        } else if (found.sort() == Sort.SYMBOL && found.text().charAt(0) > 127) {
            fix = "outside quotes Lua takes only ASCII: write a name as [\"name\"], and use plain commas and quotes";
        } else if (expected.startsWith("','")
                && found.sort() == Sort.NAME
                && tokens.peek(1).is("=")) {
            fix = "put a comma before it";
        }
        return Literal.error(found.at(), "expected " + expected + ", found " + found.description(), fix);
    }
}

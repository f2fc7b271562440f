package dev.keel.lua.internal.stubs;

import dev.keel.reflect.Metadata;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lua source, a line at a time. Whatever a user has named or written stays a name or a comment in it. */
final class StubText {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern ESCAPED = Pattern.compile("[\\\\\"\\p{Cntrl}]");
    private static final Set<String> KEYWORDS =
            Set.of(("and break do else elseif end false for function goto if in local"
                            + " nil not or repeat return then true until while")
                    .split(" "));

    private final StringBuilder text = new StringBuilder();

    static boolean isPlain(String name) {
        return PLAIN_NAME.matcher(name).matches() && !KEYWORDS.contains(name);
    }

    static String quote(String value) {
        if (value.contains("\"") && !ESCAPED.matcher(value.replace("\"", "")).find() && !value.contains("'")) {
            return "'" + value + "'";
        }
        return '"'
                + ESCAPED.matcher(value)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                "\\x%02x".formatted((int) found.group().charAt(0))))
                + '"';
    }

    /** What follows a table to reach its member. */
    static String member(String name) {
        return isPlain(name) ? "." + name : "[" + quote(name) + "]";
    }

    /** A line break in a user's text would end the comment and start code. */
    StubText line(String line) {
        text.append(line.replaceAll("\\R", " ")).append('\n');
        return this;
    }

    StubText comment(String words) {
        // After three dashes, an at sign would begin an annotation and a bar would go on with an alias.
        return words.isEmpty() ? this : line("--- " + words.strip().replaceFirst("^[@|]", "\\\\$0"));
    }

    /** The tooltip, and then the unit, the range and whether it is read-only. */
    StubText describe(Metadata metadata) {
        List<String> notes = new ArrayList<>(metadata.unit().stream().toList());
        if (Double.isFinite(metadata.min())) {
            notes.add("at least " + plain(metadata.min()));
        }
        if (Double.isFinite(metadata.max())) {
            notes.add("at most " + plain(metadata.max()));
        }
        if (metadata.isReadOnly()) {
            notes.add("read-only");
        }
        return comment(metadata.tooltip().orElse("") + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")"));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /**
     * Opens a block in which the table {@code class} stands for a class. Members are assigned to it and not listed with
     * {@code @field}, or the server would demand all of them in every table that a script assigns.
     */
    StubText beginClass(String declaration, String... annotations) {
        line("---@class " + declaration);
        List.of(annotations).forEach(this::line);
        return line("local class = {}");
    }

    StubText field(String name, String luaType) {
        return line("---@type " + luaType).line("class" + member(name) + " = nil");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

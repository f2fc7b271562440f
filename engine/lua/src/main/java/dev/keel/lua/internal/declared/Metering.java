package dev.keel.lua.internal.declared;

/**
 * Has Lua count its own steps: each turn of a loop, each call and each {@code goto}. Lua's own way, a hook that counts
 * instructions, makes all code about two and a half times as slow. Lines keep their numbers.
 */
public final class Metering {
    /** Snapshots know the two upvalues by their ids, and not by these names. */
    private static final String NAME = "keel_steps";

    private Metering() {}

    /**
     * Source that must compile as it is becomes a chunk that takes the counter and the function to call when that is below
     * zero. It gives the source's top as a function, which takes the globals.
     */
    public static String add(String source) {
        Lexer lexer = new Lexer(source, "");
        String text = lexer.text();
        String counter = unusedName(text);
        String step = " %1$s = %1$s - 1 if %1$s < 0 then %1$s_out() end ".formatted(counter);
        StringBuilder metered =
                new StringBuilder("local %1$s, %1$s_out = ... return function(_ENV, ...)".formatted(counter));
        metered.append(step);
        int copied = 0;
        boolean inParameters = false;
        for (Token token = lexer.next(); token.sort() != Token.Sort.END; token = lexer.next()) {
            boolean opensBody = token.is("do") || token.is("repeat") || (inParameters && token.is(")"));
            if (opensBody || token.is("goto")) {
                int at = lexer.position() - (opensBody ? 0 : token.text().length());
                metered.append(text, copied, at).append(step);
                copied = at;
            }
            inParameters = token.is("function") || (inParameters && !opensBody);
        }
        return metered.append(text, copied, text.length()).append("\nend").toString();
    }

    private static String unusedName(String text) {
        String name = NAME;
        for (long number = text.hashCode() & 0xffffffffL; text.contains(name); number++) {
            name = NAME + number;
        }
        return name;
    }
}

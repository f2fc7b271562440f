package dev.keel.lua.internal.declared;

import dev.keel.lua.internal.declared.Token.Sort;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A global function of a script, which other scripts call as a method of its component.
 *
 * @param parameters the last may be {@code ...}
 */
public record ScriptFunction(String name, List<String> parameters, String comment) {
    /** Those that are written {@code function name(...)}. The text need not compile. */
    public static List<ScriptFunction> findAll(String source) {
        Map<String, ScriptFunction> found = new LinkedHashMap<>();
        Lexer tokens = new Lexer(source, "");
        boolean local = false;
        for (Token token = tokens.next(); token.sort() != Sort.END; token = tokens.next()) {
            if (token.is("function")
                    && !local
                    && tokens.peek(0).sort() == Sort.NAME
                    && tokens.peek(1).is("(")) {
                String name = tokens.next().text();
                tokens.next();
                found.put(name, new ScriptFunction(name, parameters(tokens), token.commentAbove()));
            }
            local = token.is("local");
        }
        return List.copyOf(found.values());
    }

    private static List<String> parameters(Lexer tokens) {
        List<String> names = new ArrayList<>();
        do {
            if (tokens.take("..")) {
                names.add("...");
            } else if (tokens.peek(0).sort() == Sort.NAME) {
                names.add(tokens.next().text());
            }
        } while (tokens.take(","));
        return names;
    }
}

package dev.keel.lua.internal.declared;

import dev.keel.lua.internal.declared.Token.Sort;
import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.List;

/** A call of {@code require} whose name is written out. */
public record Requirement(String name, Location at) {
    /** The text need not compile. */
    public static List<Requirement> findAll(String source, String file) {
        List<Requirement> found = new ArrayList<>();
        Lexer tokens = new Lexer(source, file);
        boolean member = false;
        for (Token token = tokens.next(); token.sort() != Sort.END; token = tokens.next()) {
            if (token.is("require") && !member) {
                boolean bracketed = tokens.peek(0).is("(") && tokens.peek(2).is(")");
                Token name = tokens.peek(bracketed ? 1 : 0);
                if (name.sort() == Sort.STRING) {
                    found.add(new Requirement(name.text(), name.at()));
                }
            }
            member = token.is(".") || token.is(":");
        }
        return found;
    }
}

package dev.keel.lua.internal.declared;

import dev.keel.lua.internal.declared.Token.Sort;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A call of {@code script} or {@code component} at the top level of a file.
 *
 * @param arguments those of both calls, where it is written {@code script "Door" {}}
 */
record Declaration(boolean runs, List<Literal> arguments, String comment, Location at) {
    private static final Set<String> WORDS = Set.of("script", "component");

    /** Those that cannot be read go to {@code problems}. */
    static List<Declaration> findAll(String source, String file, Consumer<Problem> problems) {
        return WORDS.stream().noneMatch(source::contains)
                ? List.of()
                : new Search(new Lexer(source, file), problems).run();
    }

    private static final class Search {
        private static final Set<String> OPENING = Set.of("function", "do", "if", "repeat");
        private static final Set<String> CLOSING = Set.of("end", "until");

        private final Lexer tokens;
        private final Consumer<Problem> problems;
        private final List<Declaration> found = new ArrayList<>();

        /** The words that the file has given a meaning of its own at its top level, and those it has anywhere. */
        private final Set<String> redefined = new HashSet<>(), mentioned = new HashSet<>();

        private int depth;

        Search(Lexer tokens, Consumer<Problem> problems) {
            this.tokens = tokens;
            this.problems = problems;
        }

        List<Declaration> run() {
            Token previous = new Token(Sort.END, "", Location.of(""), "", "");
            String comment = "";
            for (Token token = tokens.next(); token.sort() != Sort.END; token = tokens.next()) {
                if (token.at().line() > previous.at().line() && !previous.is("=")) {
                    comment = token.commentAbove();
                }
                if (token.sort() == Sort.NAME && !previous.is(".") && !previous.is(":")) {
                    if (WORDS.contains(token.text())) {
                        meet(previous, token, comment);
                    } else if (OPENING.contains(token.text())) {
                        depth++;
                    } else if (CLOSING.contains(token.text())) {
                        depth = Math.max(0, depth - 1);
                    }
                }
                previous = token;
            }
            return found;
        }

        private void meet(Token previous, Token word, String comment) {
            String name = word.text();
            if (previous.is("function") || !LiteralParser.startsArguments(tokens.peek(0))) {
                boolean declares = tokens.peek(0).is("=") && tokens.peek(1).is(name);
                boolean defines =
                        previous.is("function") ? depth == 1 : previous.is("local") && depth == 0 && !declares;
                (defines ? redefined : mentioned).add(name);
            } else if (redefined.contains(name)) {
                return;
            } else if (depth == 0) {
                read(word, comment);
            } else if (!mentioned.contains(name)) {
                problems.accept(Problem.error("a type cannot be declared inside a function, a loop or an 'if'")
                        .at(word.at())
                        .withFix("move this " + name + " to the top level of the file"));
            }
        }

        private void read(Token word, String comment) {
            try {
                LiteralParser parser = new LiteralParser(tokens);
                List<Literal> arguments = new ArrayList<>(parser.arguments(0));
                if (arguments.size() == 1 && LiteralParser.startsArguments(tokens.peek(0))) {
                    arguments.addAll(parser.arguments(0));
                }
                found.add(new Declaration(word.is("script"), arguments, comment, word.at()));
            } catch (ProblemException e) {
                e.problems().forEach(problems);
            }
        }
    }
}

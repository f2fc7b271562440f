package dev.keel.lua.internal.declared;

import dev.keel.data.Node;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.List;
import java.util.Optional;

/** Lua whose value is known without running it. */
sealed interface Literal {
    Location at();

    /** What it is, for "expected ..., found ...". */
    String description();

    /** A number, text, a boolean or nil. */
    record Plain(Node value, Location at) implements Literal {
        @Override
        public String description() {
            return value instanceof Node.Null ? "nil" : value.description();
        }
    }

    /** A table has elements or entries, never both. */
    record Table(List<Literal> elements, List<Entry> entries, Location at) implements Literal {
        @Override
        public String description() {
            return elements.isEmpty() ? "a table" : "a list";
        }
    }

    record Call(String function, List<Literal> arguments, Location at) implements Literal {
        @Override
        public String description() {
            return function + "(...)";
        }
    }

    record Entry(String key, Literal value, String comment, Location at) {}

    default Optional<String> asText() {
        return this instanceof Plain plain && plain.value() instanceof Node.Text text
                ? Optional.of(text.value())
                : Optional.empty();
    }

    default ProblemException mismatch(String expected, String fix) {
        return error(at(), "expected " + expected + ", found " + description(), fix);
    }

    static ProblemException error(Location at, String cause, String fix) {
        return new ProblemException(Problem.error(cause).at(at).withFix(fix));
    }
}

package dev.keel.faults.fuzz;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Holds what is said of an input to the rule: it is read, or the problem has a place and is in the user's terms. */
final class Judge {
    interface Work {
        void run() throws IOException;
    }

    private static final Pattern JAVA_FAILURE =
            Pattern.compile("java\\.[a-z.]+\\.\\w+(Exception|Error)|\\[Source: [A-Z(]");

    private Judge() {}

    /** Throws what the harness should not have met. */
    static void run(Harness harness, String input) throws IOException {
        // Jazzer learns these words, and a message may rightly quote its input.
        String plain = JAVA_FAILURE.matcher(input).replaceAll("x");
        attempt(() -> harness.read(plain), Judge::inFile);
    }

    /** One that is found in a file must name the file. */
    static void inFile(Problem problem) {
        if (problem.location() == null || problem.location().file().isEmpty()) {
            throw new AssertionError("no file: " + problem);
        }
        inText(problem);
    }

    /** One that is found in play may name an object instead. */
    static void inPlay(Problem problem) {
        if (problem.location() == null && problem.path().isEmpty()) {
            throw new AssertionError("no place: " + problem);
        }
        inText(problem);
    }

    /** A path or a value is its own place. */
    static void inText(Problem problem) {
        if (problem.cause().isBlank() || JAVA_FAILURE.matcher(problem.cause()).find()) {
            throw new AssertionError("not in the user's terms: " + problem);
        }
    }

    /** Whether the work was done, and not refused. */
    static boolean attempt(Work work, Consumer<Problem> rule) throws IOException {
        try {
            work.run();
            return true;
        } catch (ProblemException refusal) {
            try {
                refusal.problems().forEach(rule);
            } catch (AssertionError broken) {
                throw new AssertionError(broken.getMessage(), refusal);
            }
            return false;
        }
    }
}

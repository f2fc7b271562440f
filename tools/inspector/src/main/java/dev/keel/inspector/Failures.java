package dev.keel.inspector;

import dev.keel.reflect.ProblemException;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps what users' code throws, in a getter, a setter, a method or a widget, from reaching the host. */
final class Failures {
    private Failures() {}

    static Optional<Throwable> of(Runnable work) {
        try {
            work.run();
            return Optional.empty();
        } catch (Throwable failure) {
            // Other languages throw checked exceptions undeclared, and errors for unfinished code.
            return Optional.of(failure);
        }
    }

    /** Without the path, since it is shown beside its field. */
    static String reason(Throwable failure) {
        if (failure instanceof ProblemException refusal) {
            return refusal.problems().stream()
                    .map(problem -> problem.cause() + (problem.fix().isEmpty() ? "" : ". Fix: " + problem.fix()))
                    .collect(Collectors.joining("\n"));
        }
        return failure instanceof IllegalArgumentException && failure.getMessage() != null
                ? failure.getMessage()
                : failure.toString();
    }
}

package dev.keel.piccolo;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;

/** The refusal of an edit that Piccolo would not read back. */
final class Unwritable {
    private Unwritable() {}

    static ProblemException because(String cause, String path) {
        return new ProblemException(Problem.error(cause)
                .in(path)
                .withFix("make a Keel project of it with 'keel convert PROJECT DIR', and edit that"));
    }

    static ProblemException cannotHold(String what, String path) {
        return because("Piccolo's format cannot hold " + what, path);
    }
}

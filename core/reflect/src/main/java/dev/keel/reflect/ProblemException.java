package dev.keel.reflect;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Input that could not be used, with everything that was found wrong with it. */
public class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    /** For one problem. */
    public ProblemException(Problem problem) {
        this(List.of(problem));
    }

    /** For all that one load found, warnings too. */
    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** In the order found. */
    public List<Problem> problems() {
        return problems;
    }
}

package dev.keel.reflect;

/** A path that leads nowhere, or a value that does not fit where it leads. */
public final class PathException extends ProblemException {
    private static final long serialVersionUID = 1;

    public PathException(String cause) {
        this(Problem.error(cause));
    }

    public PathException(Problem problem) {
        super(problem);
    }

    public Problem problem() {
        return problems().get(0);
    }
}

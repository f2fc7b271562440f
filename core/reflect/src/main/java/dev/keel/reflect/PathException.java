package dev.keel.reflect;

/** A path that leads nowhere, or a value that does not fit where it leads. */
public final class PathException extends ProblemException {
    private static final long serialVersionUID = 1;

    /** An error with no fix. */
    public PathException(String cause) {
        this(Problem.error(cause));
    }

    /** One that may have a fix. */
    public PathException(Problem problem) {
        super(problem);
    }

    /** The cause and the fix, for a caller to give a location. */
    public Problem problem() {
        return problems().get(0);
    }
}

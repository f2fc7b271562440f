package dev.keel.render;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;

/** No display could be opened. Nothing has been run, so the caller may go on without a window. */
public final class NoDisplayException extends ProblemException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public NoDisplayException(String reason) {
        super(Problem.error("no display could be opened: " + reason).withFix("run it on a desktop, or under xvfb-run"));
        this.reason = reason;
    }

    /** Why, such as "DISPLAY is not set". */
    public String reason() {
        return reason;
    }
}

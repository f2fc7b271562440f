package dev.keel.reflect;

import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a user's input, in the user's terms.
 *
 * @param path the object and property concerned, or empty
 * @param fix what is likely to help, or empty
 */
public record Problem(Severity severity, @Nullable Location location, String path, String cause, String fix) {
    /** A warning leaves the input usable; an error does not. */
    public enum Severity {
        WARNING,
        ERROR
    }

    /** An error, as yet with no location, path or fix. */
    public static Problem error(String cause) {
        return new Problem(Severity.ERROR, null, "", cause, "");
    }

    /** A warning, as yet with no location, path or fix. */
    public static Problem warning(String cause) {
        return new Problem(Severity.WARNING, null, "", cause, "");
    }

    /** A copy with this place in a file. */
    public Problem at(@Nullable Location location) {
        return new Problem(severity, location, path, cause, fix);
    }

    /** A copy with this path of an object or a property. */
    public Problem in(String path) {
        return new Problem(severity, location, path, cause, fix);
    }

    /** A copy with this fix. */
    public Problem withFix(String fix) {
        return new Problem(severity, location, path, cause, fix);
    }

    /** Whether it is more than a warning. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** As a compiler would print it: {@code file:line:column: path: cause. Fix: fix}. */
    @Override
    public String toString() {
        return (location == null ? "" : location + ": ")
                + (isError() ? "" : "warning: ")
                + (path.isEmpty() ? "" : path + ": ")
                + cause
                + (fix.isEmpty() ? "" : ". Fix: " + fix);
    }
}

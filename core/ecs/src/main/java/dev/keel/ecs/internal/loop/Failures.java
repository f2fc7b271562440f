package dev.keel.ecs.internal.loop;

import org.jspecify.annotations.Nullable;

/** Keeps what was thrown by steps that must all be taken, to throw the first of it afterwards. */
final class Failures {
    private static final int MAX_SUPPRESSED = 8;

    private @Nullable Throwable first;

    void run(Runnable step) {
        try {
            step.run();
        } catch (Throwable thrown) {
            add(thrown);
        }
    }

    void add(@Nullable Throwable thrown) {
        if (first == null) {
            first = thrown;
        } else if (thrown != null && !thrown.equals(first) && first.getSuppressed().length < MAX_SUPPRESSED) {
            first.addSuppressed(thrown);
        }
    }

    @SuppressWarnings("unchecked") // A Kotlin body may throw a checked exception, which should arrive as it is.
    <T extends Throwable> void rethrow() throws T {
        if (first != null) {
            throw (T) first;
        }
    }
}

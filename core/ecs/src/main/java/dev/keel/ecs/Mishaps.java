package dev.keel.ecs;

import dev.keel.ecs.internal.storage.SecondWriterException;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Deals with what a game's behaviour, hook or timer threw, so that the world stays whole and the game can go on. */
final class Mishaps {
    private final World world;

    /** What must reach the caller of a change, once that change is complete. */
    private @Nullable Throwable kept;

    Mishaps(World world) {
        this.world = world;
    }

    /** Whether a failure is for the caller rather than for a report: a write was refused for the sake of its body. */
    boolean passesOn(Throwable thrown) {
        // Running out of memory, say, is not the fault of the code that met it, and no game survives it.
        if (thrown instanceof Error fatal
                && !(fatal instanceof AssertionError
                        || fatal instanceof LinkageError
                        || fatal instanceof StackOverflowError)) {
            throw fatal;
        }
        boolean forCaller =
                thrown instanceof SecondWriterException && world.storage.isInBody() && world.hooks.isCalling();
        if (forCaller && kept == null) {
            kept = thrown;
        }
        return forCaller;
    }

    /** Reports a problem. If the handler throws, as a test's may, that does not cut a change short. */
    void report(Problem problem) {
        try {
            world.report(problem);
        } catch (RuntimeException | AssertionError thrown) {
            if (!world.hooks.isCalling()) {
                throw thrown;
            }
            kept = Objects.requireNonNullElse(kept, thrown);
        }
    }

    void throwKept() {
        Throwable thrown = kept;
        kept = null;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw (RuntimeException) thrown;
        }
    }

    /**
     * @param what such as "the timer"
     * @param outcome the end of the sentence, or nothing
     * @param code the behaviour or lambda that ran
     */
    static Problem describe(String what, Throwable thrown, String outcome, Object code) {
        return Problem.error(what + " threw " + thrown + outcome).at(locate(thrown, code.getClass()));
    }

    String label(Entity entity) {
        return world.isAlive(entity) ? world.pathOf(entity) : entity.toString();
    }

    /** The innermost line of the code's own source. */
    private static @Nullable Location locate(Throwable thrown, Class<?> code) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getFileName() != null && isOwn(frame.getClassName(), code)) {
                return new Location(frame.getFileName(), Math.max(0, frame.getLineNumber()), 0);
            }
        }
        return null;
    }

    private static boolean isOwn(String className, Class<?> code) {
        if (code.isHidden()) {
            return code.getName().startsWith(className + "$$");
        }
        for (Class<?> type = code; type != Behaviour.class && type != null; type = type.getSuperclass()) {
            if (className.equals(type.getName())) {
                return true;
            }
        }
        return false;
    }
}

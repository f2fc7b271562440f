package dev.keel.ecs;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import org.jspecify.annotations.Nullable;

/** Turns what a game's behaviour, hook or timer threw into a problem, so that the game can go on. */
final class Mishaps {
    private Mishaps() {}

    /**
     * @param what such as "the timer"
     * @param outcome the end of the sentence, or nothing
     * @param code the behaviour or lambda that ran
     */
    static Problem describe(String what, Throwable thrown, String outcome, Object code) {
        // Running out of memory, say, is not the fault of this code, and no game survives it.
        if (thrown instanceof Error fatal
                && !(fatal instanceof AssertionError
                        || fatal instanceof LinkageError
                        || fatal instanceof StackOverflowError)) {
            throw fatal;
        }
        return Problem.error(what + " threw " + thrown + outcome).at(locate(thrown, code.getClass()));
    }

    static String label(World world, Entity entity) {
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

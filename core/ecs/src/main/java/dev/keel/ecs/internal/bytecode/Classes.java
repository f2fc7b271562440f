package dev.keel.ecs.internal.bytecode;

import org.jspecify.annotations.Nullable;

/** Finds classes by the names that bytecode has for them. */
public final class Classes {
    private Classes() {}

    /** Loads a class, without initialising it, as code in {@code user} would see it; null if there is none. */
    public static @Nullable Class<?> load(Class<?> user, String internalName) {
        try {
            return Class.forName(internalName.replace('/', '.'), false, user.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }
}

package dev.keel.ecs.internal.analysis;

import java.lang.reflect.Field;
import java.util.List;

/** Something that a reference in a body may point to. */
sealed interface Origin permits Place, Origin.Unknown, Origin.Created, Origin.Captured {
    /** Any object that is no part of a parameter, or is a part already known to have escaped. */
    enum Unknown implements Origin {
        OBJECT
    }

    /** An object the body makes with {@code new}, whose class is therefore exact. */
    record Created(Class<?> type) implements Origin {}

    /** The object at the end of a chain of final fields, which starts at the body itself or at a static field. */
    record Captured(List<Field> path) implements Origin {}
}

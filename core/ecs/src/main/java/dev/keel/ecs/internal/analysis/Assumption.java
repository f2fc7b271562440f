package dev.keel.ecs.internal.analysis;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * That a captured object has the class it had when the body was analysed, which is what told the analysis where a call
 * on it goes. It must be checked for each instance of the body.
 */
public record Assumption(List<Field> path, Class<?> type) {
    public boolean holdsFor(Object body) {
        return classAt(path, body) == type;
    }

    static @Nullable Class<?> classAt(List<Field> path, Object body) {
        Object current = body;
        try {
            for (int i = 0; i < path.size() && current != null; i++) {
                Field field = path.get(i);
                if (!Modifier.isStatic(field.getModifiers())
                        && !field.getDeclaringClass().isInstance(current)) {
                    return null;
                }
                current = field.get(current);
            }
        } catch (IllegalAccessException e) {
            return null;
        }
        return current == null ? null : current.getClass();
    }
}

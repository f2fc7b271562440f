package dev.keel.processor;

import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * Tells a class that is being compiled from one that is only shown again. An incremental Gradle build shows the
 * processors every unchanged type as a class file, which has lost its Javadoc and its parameters' names.
 */
final class Sources {
    private Sources() {}

    /** False if the compiler will not say. */
    static boolean isClassFile(TypeElement type, ProcessingEnvironment environment) {
        try {
            return Trees.instance(environment).getPath(type) == null;
        } catch (IllegalArgumentException notJavacsOwn) {
            return wrappedBy(environment).map(inner -> isClassFile(type, inner)).orElse(false);
        }
    }

    private static Optional<ProcessingEnvironment> wrappedBy(ProcessingEnvironment wrapper) {
        for (Field field : wrapper.getClass().getDeclaredFields()) {
            try {
                if (field.trySetAccessible()
                        && field.get(wrapper) instanceof ProcessingEnvironment inner
                        && inner != wrapper) {
                    return Optional.of(inner);
                }
            } catch (IllegalAccessException closed) {
                return Optional.empty();
            }
        }
        return Optional.empty();
    }
}

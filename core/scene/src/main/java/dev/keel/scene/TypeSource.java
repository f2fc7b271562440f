package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.List;

/** Finds types in a project's files when it is opened. Implementations are found by {@link java.util.ServiceLoader}. */
@Internal
public interface TypeSource {
    /**
     * Adds the types that it finds to the registry, in modules of their own, and returns them. One that cannot be made
     * is a problem, which does not stop the project from opening.
     */
    List<Type<?>> declare(ProjectFiles files, TypeRegistry types, Problems problems);
}

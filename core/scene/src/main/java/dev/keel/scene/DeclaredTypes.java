package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;

/**
 * What each {@link TypeSource} found in a project's files.
 *
 * @param problems why some types were left out; loading the project reports these to the world
 */
@Internal
public record DeclaredTypes(List<Type<?>> types, List<Problem> problems) {
    public DeclaredTypes {
        types = List.copyOf(types);
        problems = List.copyOf(problems);
    }

    static DeclaredTypes addTo(TypeRegistry registry, ProjectFiles files) {
        List<Type<?>> types = new ArrayList<>();
        Problems problems = new Problems();
        for (TypeSource source : ServiceLoader.load(TypeSource.class)) {
            types.addAll(source.declare(files, registry, problems));
        }
        return new DeclaredTypes(types, problems.list());
    }

    void removeFrom(TypeRegistry registry) {
        if (!types.isEmpty()) {
            registry.modules().stream()
                    .filter(module -> !Collections.disjoint(registry.typesOf(module), types))
                    .forEach(registry::remove);
        }
    }
}

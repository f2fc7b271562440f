package dev.keel.scene;

import dev.keel.reflect.ObjectName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The positions of one object's children, by name. */
final class ChildNames {
    private final Map<String, List<Integer>> positions = new LinkedHashMap<>();
    private final Suggestions suggestions = new Suggestions();

    /** A child for which {@code nameOf} gives null cannot be found. */
    <C> ChildNames(List<C> children, Function<C, @Nullable String> nameOf) {
        for (int i = 0; i < children.size(); i++) {
            String name = nameOf.apply(children.get(i));
            if (name != null) {
                positions.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(i);
            }
        }
    }

    /** -1 if there is none. */
    int positionOf(ObjectName name) {
        List<Integer> namesakes = positions.getOrDefault(name.name(), List.of());
        return name.index() < namesakes.size() ? namesakes.get(name.index()) : -1;
    }

    String suggest(String name) {
        return suggestions.suggest(name, this::all);
    }

    Collection<String> all() {
        return positions.keySet();
    }
}

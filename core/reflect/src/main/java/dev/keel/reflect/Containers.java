package dev.keel.reflect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies the JDK's containers into ones that fit wherever the original did. */
final class Containers {
    private Containers() {}

    /** The copy, or the value itself if it is not a container of a known class. */
    @SuppressWarnings({"unchecked", "JdkObsolete"}) // Copies of the elements go where the elements were.
    static Object copy(Object value, Function<@Nullable Object, @Nullable Object> copier) {
        if (value instanceof EnumSet<?> set) {
            return set.clone();
        }
        // Classes such as the one behind List.of can only have been declared by their interface.
        boolean byInterface =
                !java.lang.reflect.Modifier.isPublic(value.getClass().getModifiers());
        if (value instanceof Map<?, ?> map) {
            Map<?, ?> empty;
            if (map instanceof TreeMap<?, ?> sorted) {
                empty = new TreeMap<>(sorted.comparator());
            } else if (map instanceof EnumMap<?, ?> byEnum) {
                empty = byEnum.clone();
            } else if (map instanceof HashMap<?, ?> || byInterface) {
                empty = new LinkedHashMap<>();
            } else {
                return value;
            }
            var copy = (Map<@Nullable Object, @Nullable Object>) empty;
            map.forEach((key, element) -> copy.put(copier.apply(key), copier.apply(element)));
            return copy;
        }
        Collection<?> empty;
        if (value instanceof TreeSet<?> sorted) {
            empty = new TreeSet<>(sorted.comparator());
        } else if (value instanceof PriorityQueue<?> queue) {
            empty = new PriorityQueue<>(queue.comparator());
        } else if (value instanceof ArrayDeque<?>) {
            empty = new ArrayDeque<>();
        } else if (value instanceof LinkedList<?>) {
            empty = new LinkedList<>();
        } else if (value instanceof HashSet<?> || (byInterface && value instanceof Set<?>)) {
            empty = new LinkedHashSet<>();
        } else if (value instanceof ArrayList<?> || (byInterface && value instanceof List<?>)) {
            empty = new ArrayList<>();
        } else {
            return value;
        }
        var copy = (Collection<@Nullable Object>) empty;
        ((Collection<?>) value).forEach(element -> copy.add(copier.apply(element)));
        return copy;
    }
}

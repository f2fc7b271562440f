package dev.keel.data.internal.binary;

import dev.keel.reflect.Values;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives a restored container the class of its field's default, since that decides where later elements go. */
final class Containers {
    private Containers() {}

    /** The container in the class of {@code model}, unless that would change the order it was saved in. */
    @SuppressWarnings("unchecked") // The field holds such elements.
    static Object like(@Nullable Object model, Object restored) {
        Object empty = model == null ? null : emptyLike(model);
        try {
            if (empty instanceof Map<?, ?> map && restored instanceof Map<?, ?> entries) {
                map.clear();
                // One by one, so that a hash table grows to the size that it had.
                entries.forEach(((Map<Object, Object>) map)::put);
                return sameOrder(map.keySet(), entries.keySet()) ? map : restored;
            } else if (empty instanceof Collection<?> collection && restored instanceof Collection<?> elements) {
                collection.clear();
                ((Collection<Object>) collection).addAll(elements);
                return sameOrder(collection, elements) ? collection : restored;
            }
            return restored;
        } catch (NullPointerException | ClassCastException holdsWhatThatClassCannot) {
            return restored;
        }
    }

    private static @Nullable Object emptyLike(Object model) {
        if (model.getClass() == HashMap.class) {
            return new HashMap<>();
        } else if (model.getClass() == HashSet.class) {
            return new HashSet<>();
        }
        boolean hasOrderOfItsOwn = model instanceof TreeMap
                || model instanceof TreeSet
                || model instanceof EnumMap
                || model instanceof EnumSet
                || model instanceof PriorityQueue
                || model instanceof ArrayDeque
                || model instanceof LinkedList;
        return hasOrderOfItsOwn && model.getClass().getName().startsWith("java.util.") ? Values.copy(model) : null;
    }

    private static boolean sameOrder(Collection<?> a, Collection<?> b) {
        if (a.size() != b.size()) {
            return false;
        }
        Iterator<?> others = b.iterator();
        for (Object element : a) {
            if (element != others.next()) {
                return false;
            }
        }
        return true;
    }
}

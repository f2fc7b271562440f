package dev.keel.ecs.internal.storage;

import dev.keel.reflect.Type;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells whether one of two copies of a component has been changed. Components seldom define {@code equals}. */
public final class Contents {
    private final IdentityHashMap<Object, Object> compared = new IdentityHashMap<>();

    private Contents() {}

    public static boolean areSame(Object first, Object second) {
        return new Contents().same(first, second);
    }

    private boolean same(@Nullable Object a, @Nullable Object b) {
        if (a == b) {
            return true;
        }
        if (a == null || b == null || a.getClass() != b.getClass()) {
            return false;
        }
        if (compared.put(a, b) == b) {
            return true;
        }
        if (a instanceof Object[] items) {
            return sameItems(Arrays.asList(items), Arrays.asList((Object[]) b));
        }
        if (a instanceof Collection<?> items) {
            return sameItems(items, (Collection<?>) b);
        }
        if (a instanceof Map<?, ?> map && b instanceof Map<?, ?> other) {
            return sameItems(map.keySet(), other.keySet()) && sameItems(map.values(), other.values());
        }
        if (a instanceof Optional<?> optional) {
            return same(optional.orElse(null), ((Optional<?>) b).orElse(null));
        }
        boolean struct =
                !Layout.isImmutable(a.getClass()) && Type.find(a.getClass()).isPresent();
        return struct ? sameFields(a, b) : Objects.deepEquals(a, b);
    }

    private boolean sameItems(Collection<?> a, Collection<?> b) {
        Iterator<?> others = b.iterator();
        return a.size() == b.size() && a.stream().allMatch(item -> same(item, others.next()));
    }

    private boolean sameFields(Object a, Object b) {
        try {
            for (Field field : Layout.instanceFields(a.getClass())) {
                if (field.trySetAccessible() && !same(field.get(a), field.get(b))) {
                    return false;
                }
            }
            return true;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot compare two of " + a.getClass(), e);
        }
    }
}

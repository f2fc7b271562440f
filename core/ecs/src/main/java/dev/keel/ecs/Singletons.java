package dev.keel.ecs;

import dev.keel.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A world's one object of each class, in the order the classes were first set. */
final class Singletons {
    private final Map<Class<?>, Object> byClass = new LinkedHashMap<>();

    void set(Object singleton) {
        Objects.requireNonNull(singleton, "The singleton is null");
        byClass.put(Type.findOfValue(singleton).<Class<?>>map(Type::javaClass).orElse(singleton.getClass()), singleton);
    }

    <T> Optional<T> find(Class<T> type) {
        Object exact = byClass.get(type);
        if (exact != null) {
            return Optional.of(type.cast(exact));
        }
        // Systems ask in every tick, and a stream would be garbage.
        for (Object singleton : byClass.values()) {
            if (type.isInstance(singleton)) {
                return Optional.of(type.cast(singleton));
            }
        }
        return Optional.empty();
    }

    boolean remove(Class<?> type) {
        return find(type)
                .map(found -> byClass.values().removeIf(value -> value == found))
                .orElse(false);
    }

    List<Object> all() {
        return List.copyOf(byClass.values());
    }
}

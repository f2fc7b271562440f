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
        return Optional.ofNullable(byClass.get(type))
                .or(() -> byClass.values().stream().filter(type::isInstance).findFirst())
                .map(type::cast);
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

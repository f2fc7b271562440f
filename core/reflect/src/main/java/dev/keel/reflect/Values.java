package dev.keel.reflect;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What can be done with any value, whatever its type. */
public final class Values {
    /** How deep values may nest. It also ends the walk of a value that contains itself. */
    public static final int MAX_DEPTH = 256;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> javaClass) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = javaClass; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return List.copyOf(fields);
        }
    };

    private Values() {}

    /**
     * A deep copy: of reflected values with every instance field, and of arrays, lists, sets, maps and optionals.
     * {@link Reference}s and objects of any other class are shared.
     *
     * @throws IllegalArgumentException if the value contains itself or nests deeper than {@link #MAX_DEPTH}
     */
    @SuppressWarnings("unchecked") // A copy has its original's class, or for a JDK-private container its interface.
    public static <T> T copy(T value) {
        return (T) copyPresent(value, 0);
    }

    private static @Nullable Object copy(@Nullable Object value, int depth) {
        return value == null ? null : copyPresent(value, depth);
    }

    private static Object copyPresent(Object value, int depth) {
        if (value instanceof String || value instanceof Number || value instanceof Enum<?>) {
            return value;
        }
        Class<?> javaClass = value.getClass();
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "a value of " + javaClass.getName() + " contains itself or nests more than " + MAX_DEPTH
                            + " deep. Fix: refer to it by an entity or a name instead of holding it");
        }
        if (javaClass.isArray()) {
            return copyArray(value, depth + 1);
        } else if (value instanceof Optional<?> optional) {
            return optional.map(content -> copyPresent(content, depth + 1));
        } else if (javaClass.getName().startsWith("java.util.")) {
            return Containers.copy(value, element -> copy(element, depth + 1));
        } else if (javaClass.isAnnotationPresent(Reference.class)) {
            return value;
        }
        Optional<? extends Type<?>> type = Type.find(javaClass);
        return type.isPresent() ? copyStruct(value, type.get(), depth + 1) : value;
    }

    private static Object copyArray(Object array, int depth) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        if (copy instanceof Object[] elements) {
            Arrays.setAll(elements, i -> copy(elements[i], depth));
        }
        return copy;
    }

    private static Object copyStruct(Object value, Type<?> type, int depth) {
        if (type.javaClass().isRecord()) {
            Map<Property, @Nullable Object> copies = new HashMap<>();
            type.properties().forEach(property -> copies.put(property, copy(property.get(value), depth)));
            return type.create(copies);
        }
        Object copy = type.create();
        try {
            for (Field field : FIELDS.get(type.javaClass())) {
                field.set(copy, copy(field.get(value), depth));
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot copy " + type.qualifiedName(), e);
        }
        return copy;
    }
}

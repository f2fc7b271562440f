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

/** Deep copies. They go by classes and not by {@link Walk}, because a copy must keep the fields that are no properties. */
final class Copier {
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

    private Copier() {}

    static @Nullable Object copy(@Nullable Object value, int depth) {
        return value == null ? null : copyPresent(value, depth);
    }

    static Object copyPresent(Object value, int depth) {
        if (value instanceof String || value instanceof Number || value instanceof Enum<?>) {
            return value;
        }
        Class<?> javaClass = value.getClass();
        if (depth > Values.MAX_DEPTH) {
            throw Values.tooDeep(javaClass.getName());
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
        Optional<Type<?>> type = Type.findOfValue(value);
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
            Walk.storedProperties(type).forEach(property -> copies.put(property, copy(property.get(value), depth)));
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

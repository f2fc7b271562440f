package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Type;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells the components of which one value can serve many entities. Copies share signals and objects that are not
 * reflected, so a component that might hold one is read anew for each.
 */
final class FlatTypes {
    private static final int DEEPEST = 4;
    private static final Set<Class<?>> IMMUTABLE = Set.of(
            String.class,
            Asset.class,
            Entity.class,
            Boolean.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);
    private static final Set<java.lang.reflect.Type> CONTAINERS = Set.of(List.class, Set.class, Map.class);
    private static final ClassValue<Boolean> FLAT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> javaClass) {
            return hasFlatFields(javaClass, 0);
        }
    };

    private FlatTypes() {}

    static boolean isFlat(Type<?> type) {
        return type.isComponent() && FLAT.get(type.javaClass());
    }

    private static boolean hasFlatFields(Class<?> javaClass, int depth) {
        for (Class<?> owner = javaClass; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !isFlat(field.getGenericType(), depth)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isFlat(java.lang.reflect.Type declared, int depth) {
        if (declared instanceof ParameterizedType generic) {
            return CONTAINERS.contains(generic.getRawType())
                    && Arrays.stream(generic.getActualTypeArguments()).allMatch(held -> isFlat(held, depth));
        }
        return declared instanceof Class<?> plain
                && isFlatClass(plain.isArray() ? plain.componentType() : plain, depth);
    }

    private static boolean isFlatClass(Class<?> field, int depth) {
        if (field.isPrimitive() || field.isEnum() || IMMUTABLE.contains(field)) {
            return true;
        }
        boolean hasNoSubtypes = Type.find(field)
                .filter(type -> type.isTuple() || Modifier.isFinal(field.getModifiers()))
                .isPresent();
        return hasNoSubtypes && depth < DEEPEST && hasFlatFields(field, depth + 1);
    }
}

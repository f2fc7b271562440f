package dev.keel.scene;

import dev.keel.ecs.OwnerRequires;
import dev.keel.ecs.Requires;
import dev.keel.reflect.Type;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** What a part's class and its base classes declare with {@link Requires} and {@link OwnerRequires}. */
record Needs(List<Class<?>> own, List<Class<?>> ofOwner) {
    private static final ClassValue<Needs> OF_CLASS = new ClassValue<>() {
        @Override
        protected Needs computeValue(Class<?> part) {
            List<Class<?>> own = new ArrayList<>();
            List<Class<?>> ofOwner = new ArrayList<>();
            for (Class<?> at = part; at != null; at = at.getSuperclass()) {
                Requires requires = at.getDeclaredAnnotation(Requires.class);
                OwnerRequires ownerRequires = at.getDeclaredAnnotation(OwnerRequires.class);
                own.addAll(requires == null ? List.of() : List.of(requires.value()));
                ofOwner.addAll(ownerRequires == null ? List.of() : List.of(ownerRequires.value()));
            }
            return new Needs(List.copyOf(own), List.copyOf(ofOwner));
        }
    };

    static Needs of(Class<?> part) {
        return OF_CLASS.get(part);
    }

    boolean isEmpty() {
        return own.isEmpty() && ofOwner.isEmpty();
    }

    /** Whether the world can add a part of this class by itself. */
    static boolean hasDefault(Class<?> part) {
        return Type.find(part).map(type -> !type.isAbstract()).orElse(!Modifier.isAbstract(part.getModifiers()));
    }

    static String nameOf(Class<?> part) {
        return Type.find(part).map(Type::name).orElse(part.getSimpleName());
    }
}

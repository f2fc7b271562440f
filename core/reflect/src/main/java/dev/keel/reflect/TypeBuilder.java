package dev.keel.reflect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes down what a {@link Descriptor} says of its type. */
public final class TypeBuilder {
    final Class<?> javaClass;
    final List<Property> properties = new ArrayList<>();
    final List<Method> methods = new ArrayList<>();
    final List<Class<?>> supertypes = new ArrayList<>();
    String name;
    boolean component;
    boolean tuple;
    int optionalTail;
    Metadata metadata = Metadata.NONE;

    private final Descriptor descriptor;

    TypeBuilder(Class<?> javaClass, Descriptor descriptor) {
        this.javaClass = javaClass;
        this.descriptor = descriptor;
        this.name = javaClass.getSimpleName();
    }

    public void name(String name, Metadata metadata) {
        this.name = name;
        this.metadata = metadata;
    }

    public void component() {
        component = true;
    }

    public void tuple(int optionalTail) {
        this.tuple = true;
        this.optionalTail = optionalTail;
    }

    /** Names the nearest reflected superclass, or a reflected interface. */
    public void supertype(Class<?> supertype) {
        supertypes.add(supertype);
    }

    public void field(String name, ValueType type, Metadata metadata) {
        properties.add(new Property(javaClass, descriptor, properties.size(), name, type, metadata));
    }

    /** Declares a method; {@code result} is null for {@code void}. */
    public void method(
            String name, boolean isStatic, @Nullable ValueType result, Metadata metadata, Parameter... parameters) {
        methods.add(new Method(descriptor, methods.size(), name, isStatic, result, metadata, List.of(parameters)));
    }
}

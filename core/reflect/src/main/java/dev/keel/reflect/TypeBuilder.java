package dev.keel.reflect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes down what a {@link Descriptor} says of its type. */
public final class TypeBuilder {
    final List<Property> properties = new ArrayList<>();
    final List<Method> methods = new ArrayList<>();
    final List<Class<?>> supertypes = new ArrayList<>();
    final List<Constant> constants = new ArrayList<>();
    String name = "";
    boolean component;
    boolean creatable;
    boolean tuple;
    int optionalTail;
    Metadata metadata = Metadata.NONE;

    private final Type<?> type;
    private final Descriptor descriptor;

    /** The type is still being built, so its members only keep it for later. */
    TypeBuilder(Type<?> type, Descriptor descriptor) {
        this.type = type;
        this.descriptor = descriptor;
    }

    public void name(String name, Metadata metadata) {
        this.name = name;
        this.metadata = metadata;
    }

    public void component() {
        component = true;
    }

    /** Says that {@link Descriptor#construct} works. */
    public void creatable() {
        creatable = true;
    }

    public void tuple(int optionalTail) {
        this.tuple = true;
        this.optionalTail = optionalTail;
    }

    /** Names the nearest reflected superclass, or a reflected interface. */
    public void supertype(Class<?> supertype) {
        supertypes.add(supertype);
    }

    public void constant(Enum<?> value, Metadata metadata) {
        constants.add(new Constant(value, metadata));
    }

    public void field(String name, ValueType valueType, Metadata metadata) {
        property(name, valueType, metadata, Property.Access.FIELD);
    }

    /** Declares a property that is a getter and a setter. */
    public void pair(String name, ValueType valueType, Metadata metadata) {
        property(name, valueType, metadata, Property.Access.PAIR);
    }

    /** Declares a property that is only a getter. */
    public void computed(String name, ValueType valueType, Metadata metadata) {
        property(name, valueType, metadata.withState().withReadOnly(), Property.Access.GETTER);
    }

    private void property(String name, ValueType valueType, Metadata metadata, Property.Access access) {
        properties.add(new Property(type, descriptor, properties.size(), name, valueType, metadata, access));
    }

    /** Declares an instance method. Here and below, {@code result} is null for {@code void}. */
    public void method(String name, @Nullable ValueType result, Metadata metadata, Parameter... parameters) {
        add(Method.Binding.INSTANCE, name, result, metadata, parameters);
    }

    public void staticMethod(String name, @Nullable ValueType result, Metadata metadata, Parameter... parameters) {
        add(Method.Binding.STATIC, name, result, metadata, parameters);
    }

    public void event(String name, @Nullable ValueType result, Metadata metadata, Parameter... parameters) {
        add(Method.Binding.EVENT, name, result, metadata, parameters);
    }

    private void add(
            Method.Binding binding,
            String name,
            @Nullable ValueType result,
            Metadata metadata,
            Parameter[] parameters) {
        methods.add(new Method(
                descriptor, methods.size(), name, binding, result, metadata, new Signature(name, List.of(parameters))));
    }
}

package dev.keel.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reflected class, or a type defined at run time: its name, properties and methods. Immutable, and shared by every world. */
public final class Type<T> {
    private static final ClassValue<Optional<Type<?>>> TYPES = new ClassValue<>() {
        @Override
        protected Optional<Type<?>> computeValue(Class<?> javaClass) {
            return Overrides.Holder.class.isAssignableFrom(javaClass) && javaClass.getSuperclass() != null
                    ? get(javaClass.getSuperclass())
                    : Descriptors.find(javaClass).map(descriptor -> new Type<>(javaClass, descriptor));
        }
    };

    private final Class<T> javaClass;
    private final Descriptor descriptor;
    private final TypeBuilder declared;
    private final List<Type<?>> supertypes;
    private final List<Property> properties;
    private final List<Method> methods;
    private final Map<String, Property> propertiesByName = new HashMap<>();
    private final Lazy<T> defaultValue = new Lazy<>(this::create);
    private final Lazy<Long> fingerprint = new Lazy<>(() -> Shapes.fingerprint(this));
    private final Lazy<List<Property>> referenceProperties = new Lazy<>(() -> Shapes.referenceProperties(this));

    Type(Class<T> javaClass, Descriptor descriptor) {
        this.javaClass = javaClass;
        this.descriptor = descriptor;
        declared = new TypeBuilder(this, descriptor);
        descriptor.describe(declared);
        supertypes = declared.supertypes.stream().<Type<?>>map(Type::of).toList();

        Map<String, Property> allProperties = new LinkedHashMap<>();
        List<Method> allMethods = new ArrayList<>();
        for (Type<?> supertype : supertypes) {
            supertype.properties.forEach(property -> allProperties.putIfAbsent(property.name(), property));
            addOverriding(allMethods, supertype.methods);
        }
        declared.properties.forEach(property -> allProperties.put(property.name(), property));
        addOverriding(allMethods, declared.methods);
        properties = List.copyOf(allProperties.values());
        methods = List.copyOf(allMethods);
        properties.forEach(p -> p.metadata().formerNames().forEach(former -> propertiesByName.put(former, p)));
        propertiesByName.putAll(allProperties);
    }

    /** An event stays one when a subclass gives it another body. */
    private static void addOverriding(List<Method> methods, List<Method> more) {
        for (Method method : more) {
            if (methods.stream().noneMatch(known -> known.isEvent() && !method.isEvent() && method.overrides(known))) {
                methods.removeIf(method::overrides);
                methods.add(method);
            }
        }
    }

    /**
     * The type of a reflected class.
     *
     * @throws IllegalArgumentException if the class has no descriptor; the message says why that may be
     */
    public static <T> Type<T> of(Class<T> javaClass) {
        return find(javaClass).orElseThrow(() -> Descriptors.missing(javaClass));
    }

    /** As {@link #of}, but empty for a class that is not reflected. */
    @SuppressWarnings("unchecked") // The cache maps each class to its own type.
    public static <T> Optional<Type<T>> find(Class<T> javaClass) {
        return (Optional<Type<T>>) (Optional<?>) TYPES.get(javaClass);
    }

    /** The type of a value, which for an enum constant with a body is not that of its class. */
    public static Type<?> ofValue(Object value) {
        return findOfValue(value).orElseThrow(() -> Descriptors.missing(value.getClass()));
    }

    /** As {@link #ofValue}, but empty if its class is not reflected. */
    public static Optional<Type<?>> findOfValue(Object value) {
        return TYPES.get(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
    }

    /** Starts a type whose class is made at run time, as a script's is. */
    public static TypeDefinition define(String name) {
        return new TypeDefinition(name);
    }

    /**
     * Makes an enum at run time. Its constants may be any text.
     *
     * @throws PathException if it has none, one twice, or over 1,000
     */
    public static Type<?> defineEnum(String name, List<String> constants) {
        return TypeDefinition.buildEnum(name, constants);
    }

    /** The name that files and scripts use. */
    public String name() {
        return declared.name;
    }

    /** The class's full name as Java source writes it, which files may use too; for one defined at run time, the name. */
    public String qualifiedName() {
        return isDynamic() ? name() : javaClass.getCanonicalName();
    }

    /** The class of its values. */
    public Class<T> javaClass() {
        return javaClass;
    }

    /** What the class's annotations and Javadoc say. */
    public Metadata metadata() {
        return declared.metadata;
    }

    /** A whole value of this type, with its properties, even if a property of this class would be a {@link Reference}. */
    public ValueType valueType() {
        return ValueType.of(this);
    }

    /** Whether it is marked {@link Component}. */
    public boolean isComponent() {
        return declared.component;
    }

    /** Whether files write it as an array of its properties. */
    public boolean isTuple() {
        return declared.tuple;
    }

    /** How many of a tuple's last properties a file may leave out. */
    public int optionalTail() {
        return declared.optionalTail;
    }

    /** Whether {@link #create} is out of the question. An abstract class whose abstract methods are all events is not. */
    public boolean isAbstract() {
        return !declared.creatable;
    }

    /** Whether it was made by {@link #define} or {@link #defineEnum}. */
    public boolean isDynamic() {
        return javaClass.getClassLoader() instanceof DefinedClasses;
    }

    /** Whether a value declared as this may be of a subtype with more members. A tuple is taken to have none. */
    boolean isOpen() {
        return !Modifier.isFinal(javaClass.getModifiers()) && !isTuple();
    }

    /** Whether it is the other type, or extends or implements it. */
    public boolean isA(Type<?> other) {
        return other.javaClass.isAssignableFrom(javaClass);
    }

    /** The nearest reflected superclass. */
    public Optional<Type<?>> base() {
        return supertypes.stream().filter(type -> !type.javaClass.isInterface()).findFirst();
    }

    /** The reflected interfaces that it adds to those of its base. */
    public List<Type<?>> interfaces() {
        return supertypes.stream().filter(type -> type.javaClass.isInterface()).toList();
    }

    /** The constants of an enum. */
    public List<Constant> constants() {
        return Collections.unmodifiableList(declared.constants);
    }

    /** In the order declared, the base class's first. */
    public List<Property> properties() {
        return properties;
    }

    /** The property with this name or former name. */
    public Optional<Property> findProperty(String name) {
        return Optional.ofNullable(propertiesByName.get(name));
    }

    /**
     * The property with this name or former name.
     *
     * @throws PathException if there is none; it suggests the nearest
     */
    public Property property(String name) {
        return findProperty(name)
                .orElseThrow(
                        () -> noMember("property", name, properties.stream().map(Property::name)));
    }

    /** The properties that are, or can hold at any depth, a {@link Reference}. A slot always can. */
    public List<Property> referenceProperties() {
        return referenceProperties.get();
    }

    /** Its own methods and those it inherits. */
    public List<Method> methods() {
        return methods;
    }

    /** The overloads with this name or former name. */
    public List<Method> methods(String name) {
        return methods.stream()
                .filter(method -> method.name().equals(name)
                        || method.metadata().formerNames().contains(name))
                .toList();
    }

    /**
     * The one method with this name or former name. An {@link Accessor} picks among overloads.
     *
     * @throws PathException if there is none, or several
     */
    public Method method(String name) {
        List<Method> overloads = methods(name);
        if (overloads.size() > 1) {
            throw new PathException(
                    Problem.error(this + "." + name + " is overloaded").withFix("pick one from methods(name)"));
        }
        return overloads.stream()
                .findFirst()
                .orElseThrow(() -> noMember("method", name, methods.stream().map(Method::name)));
    }

    PathException noMember(String what, String member, Stream<String> names) {
        return new PathException(Problem.error(name() + " has no " + what + " '" + member + "'")
                .withFix(Names.suggest(member, names.distinct().toList())));
    }

    /**
     * A hash of what its values are made of: the names, order and types of its properties, at any depth. It is the same
     * in every run, and does not change with the type's own name, its methods, its defaults or its metadata.
     */
    public long fingerprint() {
        return fingerprint.get();
    }

    /** The one value that holds this type's defaults, to compare with. Never change it: {@link #create} gives your own. */
    public T defaultValue() {
        return defaultValue.get();
    }

    /** A new value with the defaults of its field initialisers. A record gets zeros, empty containers and new structs. */
    public T create() {
        return create(Map.of());
    }

    /** A new value in which the given properties differ from the defaults. */
    public T create(Map<Property, ?> values) {
        if (isAbstract()) {
            throw new IllegalStateException(name() + " is abstract. Fix: create one of its subtypes");
        }
        return javaClass.isRecord()
                ? construct(values, property -> Zeros.of(property.declaredType()))
                : with(construct(new Object[0]), values);
    }

    /** Sets several properties and returns the value, or for a record one new one, which its constructor checks once. */
    public T with(Object value, Map<Property, ?> changes) {
        if (javaClass.isRecord()) {
            return construct(changes, property -> property.get(value));
        }
        changes.forEach((property, changed) -> property.with(value, changed));
        return javaClass.cast(value);
    }

    private T construct(Map<Property, ?> values, Function<Property, @Nullable Object> otherwise) {
        return construct(declared.properties.stream()
                .filter(Property::isField)
                .map(property -> values.containsKey(property) ? values.get(property) : otherwise.apply(property))
                .toArray());
    }

    private T construct(@Nullable Object[] arguments) {
        try {
            return javaClass.cast(descriptor.construct(arguments));
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    /** A handle {@code ()Object} that makes a default value of a class, for generated code that must be inlined. */
    @Internal
    public MethodHandle factory() {
        try {
            return MethodHandles.publicLookup()
                    .findStatic(descriptor.getClass(), "create", MethodType.methodType(Object.class));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(name() + " has no constructor without parameters", e);
        }
    }

    @Override
    public String toString() {
        return name();
    }
}

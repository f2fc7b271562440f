package dev.keel.reflect;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reflected class: its name, properties and methods. Immutable, and shared by every world. */
public final class Type<T> {
    private static final ClassValue<Optional<Type<?>>> TYPES = new ClassValue<>() {
        @Override
        protected Optional<Type<?>> computeValue(Class<?> javaClass) {
            return Descriptors.find(javaClass).map(descriptor -> new Type<>(javaClass, descriptor));
        }
    };

    private final Class<T> javaClass;
    private final Descriptor descriptor;
    private final String name;
    private final boolean component;
    private final boolean tuple;
    private final int optionalTail;
    private final Metadata metadata;
    private final List<Type<?>> supertypes;
    private final List<Property> properties;
    private final List<Method> methods;
    private final Map<String, Property> propertiesByName = new HashMap<>();

    private Type(Class<T> javaClass, Descriptor descriptor) {
        TypeBuilder declared = new TypeBuilder(javaClass, descriptor);
        descriptor.describe(declared);
        this.javaClass = javaClass;
        this.descriptor = descriptor;
        name = declared.name;
        component = declared.component;
        tuple = declared.tuple;
        optionalTail = declared.optionalTail;
        metadata = declared.metadata;
        supertypes = declared.supertypes.stream().<Type<?>>map(Type::of).toList();

        Set<Property> allProperties = new LinkedHashSet<>();
        List<Method> allMethods = new ArrayList<>();
        for (Type<?> supertype : supertypes) {
            allProperties.addAll(supertype.properties);
            addOverriding(allMethods, supertype.methods);
        }
        allProperties.addAll(declared.properties);
        addOverriding(allMethods, declared.methods);
        properties = List.copyOf(allProperties);
        methods = List.copyOf(allMethods);
        properties.forEach(p -> p.metadata().formerNames().forEach(former -> propertiesByName.put(former, p)));
        properties.forEach(p -> propertiesByName.put(p.name(), p));
    }

    private static void addOverriding(List<Method> methods, List<Method> more) {
        for (Method method : more) {
            methods.removeIf(method::overrides);
            methods.add(method);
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

    @SuppressWarnings("unchecked") // The cache maps each class to its own type.
    public static <T> Optional<Type<T>> find(Class<T> javaClass) {
        return (Optional<Type<T>>) (Optional<?>) TYPES.get(javaClass);
    }

    /** The name that files and scripts use. */
    public String name() {
        return name;
    }

    /** The class's full name as Java source writes it, which files may use too. */
    public String qualifiedName() {
        return javaClass.getCanonicalName();
    }

    public Class<T> javaClass() {
        return javaClass;
    }

    public Metadata metadata() {
        return metadata;
    }

    /** A whole value of this type, with its properties, even if a property of this class would be a {@link Reference}. */
    public ValueType valueType() {
        return ValueType.of(this);
    }

    /** Whether it is marked {@link Component}. */
    public boolean isComponent() {
        return component;
    }

    /** Whether files write it as an array of its properties. */
    public boolean isTuple() {
        return tuple;
    }

    /** How many of a tuple's last properties a file may leave out. */
    public int optionalTail() {
        return optionalTail;
    }

    /** Whether {@link #create} is out of the question: an abstract class, an interface or an enum. */
    public boolean isAbstract() {
        return Modifier.isAbstract(javaClass.getModifiers()) || javaClass.isEnum();
    }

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
        return findProperty(name).orElseThrow(() -> noMember("property", name, Stream.empty()));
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

    PathException noMember(String what, String member, Stream<String> moreNames) {
        List<String> names = Stream.concat(properties.stream().map(Property::name), moreNames)
                .distinct()
                .toList();
        return new PathException(
                Problem.error(name + " has no " + what + " '" + member + "'").withFix(Names.suggest(member, names)));
    }

    /** A new value with the defaults of its field initialisers. A record gets zeros, empty containers and new structs. */
    public T create() {
        return create(Map.of());
    }

    /** A new value in which the given properties differ from the defaults. */
    public T create(Map<Property, ?> values) {
        if (isAbstract()) {
            throw new IllegalStateException(name + " is abstract. Fix: create one of its subtypes");
        }
        if (javaClass.isRecord()) {
            return construct(
                    values, property -> zero(javaClass.getRecordComponents()[properties.indexOf(property)].getType()));
        }
        return with(construct(new Object[0]), values);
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
        return construct(properties.stream()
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

    private static @Nullable Object zero(Class<?> javaClass) {
        if (javaClass.isPrimitive()) {
            return Array.get(Array.newInstance(javaClass, 1), 0);
        } else if (javaClass.isArray()) {
            return Array.newInstance(javaClass.getComponentType(), 0);
        } else if (javaClass.isEnum()) {
            return Arrays.stream(javaClass.getEnumConstants()).findFirst().orElse(null);
        }
        return Stream.of("", Optional.empty(), new ArrayList<>(), new LinkedHashSet<>(), new LinkedHashMap<>())
                .<Object>map(empty -> empty)
                .filter(javaClass::isInstance)
                .findFirst()
                .or(() -> find(javaClass)
                        .filter(type -> !type.isAbstract() && !type.containsItself())
                        .filter(type -> !javaClass.isAnnotationPresent(Reference.class))
                        .map(Type::create))
                .orElse(null);
    }

    /** Whether filling a record's components with new records would never end. */
    private boolean containsItself() {
        Set<Class<?>> seen = new HashSet<>();
        Deque<Class<?>> open = new ArrayDeque<>(List.of(javaClass));
        while (!open.isEmpty()) {
            Class<?> next = open.pop();
            if (next.isRecord()) {
                Arrays.stream(next.getRecordComponents())
                        .map(part -> part.getType())
                        .filter(seen::add)
                        .forEach(open::push);
            }
        }
        return seen.contains(javaClass);
    }

    /** A handle {@code ()Object} that makes a default value of a class, for generated code that must be inlined. */
    public MethodHandle factory() {
        try {
            return MethodHandles.publicLookup()
                    .findStatic(descriptor.getClass(), "create", MethodType.methodType(Object.class));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(name + " has no constructor without parameters", e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}

package dev.keel.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a property, parameter or result holds: a {@link Kind}, a class, and for a container what is in it. */
public final class ValueType {
    private static final Map<Class<?>, Kind> LEAVES = Map.of(
            Boolean.class, Kind.BOOLEAN,
            Byte.class, Kind.BYTE,
            Short.class, Kind.SHORT,
            Integer.class, Kind.INT,
            Long.class, Kind.LONG,
            Float.class, Kind.FLOAT,
            Double.class, Kind.DOUBLE,
            Character.class, Kind.CHAR,
            String.class, Kind.STRING);

    private final Kind kind;
    private final Class<?> javaClass;
    private final Class<?> boxedClass;
    private final List<ValueType> contents;
    private final boolean nullable;

    private final @Nullable Function<String, ?> parser;
    private final Lazy<Boolean> mayHoldReferences = new Lazy<>(() -> Shapes.mayHoldReferences(this));

    private ValueType(
            Kind kind,
            Class<?> javaClass,
            List<ValueType> contents,
            boolean nullable,
            @Nullable Function<String, ?> parser) {
        this.parser = parser;
        this.kind = kind;
        this.javaClass = javaClass;
        this.boxedClass = boxed(javaClass);
        this.contents = contents;
        this.nullable = nullable;
    }

    /**
     * The value type of a class.
     *
     * @param contents the element of an array, list, set or optional; the key and the value of a map; what a signal carries
     */
    public static ValueType of(Class<?> javaClass, ValueType... contents) {
        Kind kind = kindOf(javaClass);
        int needed = switch (kind) {
            case MAP -> 2;
            case ARRAY, LIST, SET, OPTIONAL -> 1;
            case REFERENCE -> javaClass == Signal.class ? Math.min(1, contents.length) : 0;
            default -> 0;
        };
        if (contents.length != needed) {
            throw new IllegalArgumentException(
                    "%s takes %d content types, not %d".formatted(javaClass.getName(), needed, contents.length));
        }
        return new ValueType(kind, javaClass, List.of(contents), false, null);
    }

    /** The value type of an immutable class that is written as its {@code toString}: see {@link Leaf}. */
    public static ValueType leaf(Class<?> javaClass, Function<String, ?> parser) {
        return new ValueType(Kind.LEAF, javaClass, List.of(), false, parser);
    }

    static ValueType of(Type<?> type) {
        Class<?> javaClass = type.javaClass();
        return new ValueType(
                javaClass.isEnum() ? Kind.ENUM : type.isAbstract() ? Kind.SLOT : Kind.STRUCT,
                javaClass,
                List.of(),
                false,
                null);
    }

    private static Kind kindOf(Class<?> javaClass) {
        Kind leaf = LEAVES.get(boxed(javaClass));
        if (leaf != null) {
            return leaf;
        } else if (javaClass.isEnum()) {
            return Kind.ENUM;
        } else if (javaClass.isArray()) {
            return Kind.ARRAY;
        } else if (javaClass == Optional.class) {
            return Kind.OPTIONAL;
        } else if (javaClass.isAnnotationPresent(Reference.class)) {
            return Kind.REFERENCE;
        } else if (Collection.class.isAssignableFrom(javaClass) && javaClass.isAssignableFrom(ArrayList.class)) {
            return Kind.LIST;
        } else if (Set.class.isAssignableFrom(javaClass) && javaClass.isAssignableFrom(LinkedHashSet.class)) {
            return Kind.SET;
        } else if (Map.class.isAssignableFrom(javaClass) && javaClass.isAssignableFrom(LinkedHashMap.class)) {
            return Kind.MAP;
        }
        return Modifier.isAbstract(javaClass.getModifiers()) ? Kind.SLOT : Kind.STRUCT;
    }

    private static Class<?> boxed(Class<?> javaClass) {
        return javaClass.isPrimitive() ? MethodType.methodType(javaClass).wrap().returnType() : javaClass;
    }

    /** The same type, with null as one more value. */
    public ValueType orNull() {
        return nullable || javaClass.isPrimitive() ? this : new ValueType(kind, javaClass, contents, true, parser);
    }

    /** Which of the few shapes of value it has. */
    public Kind kind() {
        return kind;
    }

    /** The declared class, which is primitive where the declaration is. */
    public Class<?> javaClass() {
        return javaClass;
    }

    /** Whether null is a value of it. */
    public boolean isNullable() {
        return nullable;
    }

    /** The declared type of a struct or slot. */
    public Type<?> type() {
        return Type.of(javaClass);
    }

    /** What was passed as {@code contents} to {@link #of}. */
    public List<ValueType> contents() {
        return contents;
    }

    /** What an array, list, set or optional holds, or the values of a map. */
    public ValueType element() {
        if (contents.isEmpty()) {
            throw new IllegalStateException(this + " has no elements");
        }
        return contents.get(contents.size() - 1);
    }

    /** The keys of a map. */
    public ValueType key() {
        if (kind != Kind.MAP) {
            throw new IllegalStateException(this + " has no keys");
        }
        return contents.get(0);
    }

    /** The elements of an array, list or set of this type, boxed and in order. Do not change the list. */
    public List<?> elementsOf(Object container) {
        if (container instanceof Collection<?> collection) {
            return collection instanceof List<?> list ? list : new ArrayList<>(collection);
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0, length = Array.getLength(container); i < length; i++) {
            elements.add(Array.get(container, i));
        }
        return elements;
    }

    /** A new array, list or set of this type that holds the elements. */
    public Object containerOf(List<?> elements) {
        if (kind != Kind.ARRAY) {
            return kind == Kind.SET ? new LinkedHashSet<>(elements) : new ArrayList<>(elements);
        }
        Object array = Array.newInstance(javaClass.getComponentType(), elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, elements.get(i));
        }
        return array;
    }

    /**
     * Turns a value into one of this type: a number into any number type that holds it, text into an enum constant or a
     * character, one container into another.
     *
     * @throws PathException if it does not fit, or is NaN or infinite
     */
    public @Nullable Object convert(@Nullable Object value) {
        return Conversions.convert(value, this);
    }

    /** What a user must write here, such as "a whole number". */
    public String expectation() {
        return switch (kind) {
            case BOOLEAN -> "true or false";
            case BYTE, SHORT, INT, LONG -> "a whole number";
            case FLOAT, DOUBLE -> "a number";
            case CHAR -> "one character";
            case STRING -> "text";
            case LEAF -> "text for " + this;
            case ENUM -> "one of " + String.join(", ", Conversions.constantNames(this));
            case ARRAY, LIST, SET -> "a list";
            case MAP -> "a map";
            case OPTIONAL -> element().expectation();
            case STRUCT, SLOT, REFERENCE -> ("AEIOU".indexOf(toString().charAt(0)) < 0 ? "a " : "an ") + this;
        };
    }

    boolean mayHoldReferences() {
        return mayHoldReferences.get();
    }

    Object parse(String text) {
        try {
            return requireNonNull(requireNonNull(parser).apply(text), "its parser gave null");
        } catch (RuntimeException e) {
            throw new PathException(Conversions.show(text) + " is no " + this + ": " + e.getMessage());
        }
    }

    boolean holds(Object value) {
        return boxedClass.isInstance(value);
    }

    Class<?> boxedClass() {
        return boxedClass;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValueType that
                && javaClass == that.javaClass
                && contents.equals(that.contents)
                && nullable == that.nullable;
    }

    @Override
    public int hashCode() {
        return Objects.hash(javaClass, contents, nullable);
    }

    /** As Java would declare it, such as {@code List<Shape>}. */
    @Override
    public String toString() {
        return switch (kind) {
            case ARRAY -> element() + "[]";
            case LIST, SET, MAP, OPTIONAL, REFERENCE ->
                contents.isEmpty()
                        ? javaClass.getSimpleName()
                        : contents.stream()
                                .map(ValueType::toString)
                                .collect(joining(", ", javaClass.getSimpleName() + "<", ">"));
            case STRUCT, SLOT -> Type.find(javaClass).map(Type::name).orElseGet(javaClass::getSimpleName);
            default -> javaClass.getSimpleName();
        };
    }
}

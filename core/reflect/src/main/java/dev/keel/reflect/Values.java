package dev.keel.reflect;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with any value, whatever its type. A method that is given no {@link ValueType} takes a value of a
 * reflected type. Each throws {@link PathException} for a value that contains itself or nests deeper than
 * {@link #MAX_DEPTH}.
 *
 * <pre>{@code
 * @Reflect class Bag { List<String> items = new ArrayList<>(List.of("key")); }
 * Bag copy = Values.copy(new Bag());
 * assert Values.equal(copy, new Bag());
 * assert Values.toString(copy).equals("Bag{items=[\"key\"]}");
 * }</pre>
 */
public final class Values {
    /** How deep values may nest. It also ends the walk of a value that contains itself. */
    public static final int MAX_DEPTH = 256;

    private Values() {}

    /**
     * A deep copy: of reflected values with every instance field, and of arrays, lists, sets, maps and optionals.
     * {@link Reference}s and objects of any other class are shared.
     */
    @SuppressWarnings("unchecked") // A copy has its original's class, or for a JDK-private container its interface.
    public static <T> T copy(T value) {
        return (T) Copier.copyPresent(value, 0);
    }

    /** Whether two values have one type and equal properties. NaN equals itself, and sets and maps have no order. */
    public static boolean equal(Object a, Object b) {
        return Type.ofValue(a) == Type.ofValue(b) && equal(a, b, Type.ofValue(a).valueType());
    }

    /** The same for values of any kind, such as two lists. */
    public static boolean equal(@Nullable Object a, @Nullable Object b, ValueType type) {
        return Equality.equal(Walk.Part.root(a, type), Walk.Part.root(b, type));
    }

    /** The same for values that are {@link #equal}. */
    public static int hash(Object value) {
        return hash(value, Type.ofValue(value).valueType());
    }

    /** The same for a value of any kind. */
    public static int hash(@Nullable Object value, ValueType type) {
        return Equality.hash(Walk.Part.root(value, type));
    }

    /** For people to read, such as {@code Door{open=true, keys=[1, 2]}}. */
    public static String toString(Object value) {
        return toString(value, Type.ofValue(value).valueType());
    }

    /** The same for a value of any kind. */
    public static String toString(@Nullable Object value, ValueType type) {
        return show(Walk.Part.root(value, type));
    }

    private static String show(Walk.Part part) {
        if (part.isLeaf()) {
            return part.value() instanceof String text ? PropertyPath.quote(text) : String.valueOf(part.value());
        }
        boolean map = part.type().kind() == Kind.MAP;
        StringJoiner text = part.isStruct()
                ? new StringJoiner(", ", part.actualType() + "{", "}")
                : new StringJoiner(
                        ", ", map ? "{" : part.type().kind() == Kind.OPTIONAL ? "Optional[" : "[", map ? "}" : "]");
        for (Iterator<Walk.Part> children = Walk.children(part).iterator(); children.hasNext(); ) {
            Walk.Part child = children.next();
            String name = child.step() instanceof Step.Member member ? member.name() + "=" : "";
            text.add(name + show(child) + (map ? "=" + show(children.next()) : ""));
        }
        return text.toString();
    }

    /**
     * Replaces each {@link Reference} in a value, at any depth and in the keys of maps too, with what the function
     * gives for it. Parts of the value whose type can hold none are not visited.
     *
     * @return the value itself, changed, or a new one if it is a record
     */
    @SuppressWarnings("unchecked") // A rebuilt struct has its original's class.
    public static <T> T mapReferences(T value, Function<Object, @Nullable Object> replacement) {
        return (T) requireNonNull(mapReferences(value, Type.ofValue(value).valueType(), replacement));
    }

    /** The same for a value of any kind, which may itself be a reference. */
    public static @Nullable Object mapReferences(
            @Nullable Object value, ValueType type, Function<Object, @Nullable Object> replacement) {
        return remap(List.of(Walk.Part.root(value, type)), replacement).getOrDefault(0, value);
    }

    /** The new values of those parts in which a reference was replaced, by position. */
    private static Map<Integer, @Nullable Object> remap(
            List<Walk.Part> parts, Function<Object, @Nullable Object> replacement) {
        Map<Integer, @Nullable Object> replaced = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            Walk.Part part = parts.get(i);
            Object value = part.value();
            if (value != null && part.type().kind() == Kind.REFERENCE) {
                Object next = replacement.apply(value);
                if (next != value) {
                    replaced.put(i, next);
                }
            } else if (part.type().mayHoldReferences()) {
                List<Walk.Part> children = Walk.children(part);
                Map<Integer, @Nullable Object> inside = remap(children, replacement);
                if (!inside.isEmpty()) {
                    replaced.put(i, Walk.rebuild(part, children, inside));
                }
            }
        }
        return replaced;
    }

    static PathException tooDeep(String type) {
        return new PathException(
                Problem.error("a value of " + type + " contains itself or nests more than " + MAX_DEPTH + " deep")
                        .withFix("refer to it by an entity or a name instead of holding it"));
    }
}

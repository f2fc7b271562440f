package dev.keel.reflect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one way into and back out of a value of any {@link Kind}. Equality, hashes, text, patches and remapping are folds over it. */
final class Walk {
    private Walk() {}

    /**
     * A value with its declared type.
     *
     * @param step how a path gets here from the value that holds it; null where no path can
     */
    record Part(
            @Nullable Step step, ValueType type, @Nullable Object value, int depth) {
        static Part root(@Nullable Object value, ValueType type) {
            return new Part(null, type, value, 0);
        }

        boolean isLeaf() {
            return value == null
                    || switch (type.kind()) {
                        case STRUCT, SLOT, ARRAY, LIST, SET, MAP, OPTIONAL -> false;
                        default -> true;
                    };
        }

        boolean isStruct() {
            return value != null && (type.kind() == Kind.STRUCT || type.kind() == Kind.SLOT);
        }

        /** How many children make one member of a container that has no order: a set's one, or a map's key and value. */
        int unorderedStride() {
            return type.kind() == Kind.SET ? 1 : type.kind() == Kind.MAP ? 2 : 0;
        }

        Type<?> actualType() {
            return Type.ofValue(requireNonNull(value));
        }

        private Part child(@Nullable Step step, ValueType type, @Nullable Object value) {
            if (depth >= Values.MAX_DEPTH) {
                throw Values.tooDeep(this.type.toString());
            }
            return new Part(step, type, value, depth + 1);
        }
    }

    static List<Property> storedProperties(Type<?> type) {
        return type.properties().stream()
                .filter(property -> !property.isComputed())
                .toList();
    }

    /** A struct's properties, a container's elements, a map's keys and values in turn, or an optional's content. */
    static List<Part> children(Part parent) {
        List<Part> children = new ArrayList<>();
        Object value = parent.value();
        ValueType type = parent.type();
        if (value == null) {
            return children;
        }
        switch (type.kind()) {
            case STRUCT, SLOT ->
                storedProperties(parent.actualType())
                        .forEach(property -> children.add(parent.child(
                                new Step.Member(property.name()), property.declaredType(), property.get(value))));
            case ARRAY, LIST, SET ->
                type.elementsOf(value)
                        .forEach(element -> children.add(parent.child(
                                type.kind() == Kind.SET ? null : new Step.Index(children.size()),
                                type.element(),
                                element)));
            case MAP ->
                ((Map<?, ?>) value).forEach((key, element) -> {
                    children.add(parent.child(null, type.key(), key));
                    children.add(parent.child(stepTo(key, type.key()), type.element(), element));
                });
            case OPTIONAL ->
                ((Optional<?>) value).ifPresent(content -> children.add(parent.child(null, type.element(), content)));
            default -> {}
        }
        return children;
    }

    private static @Nullable Step stepTo(@Nullable Object key, ValueType type) {
        if (key == null) {
            return null;
        }
        return switch (type.kind()) {
            case BYTE, SHORT, INT, LONG -> new Step.Index(((Number) key).longValue());
            case CHAR, STRING, LEAF -> new Step.Key(key.toString());
            case ENUM -> new Step.Key(((Enum<?>) key).name());
            default -> null;
        };
    }

    /**
     * The value with some children replaced, by their positions. A struct that can change is changed, and only in those
     * properties; anything else is made anew.
     */
    static @Nullable Object rebuild(Part parent, List<Part> children, Map<Integer, @Nullable Object> replaced) {
        if (replaced.isEmpty()) {
            return parent.value();
        } else if (parent.isStruct()) {
            List<Property> properties = storedProperties(parent.actualType());
            Map<Property, @Nullable Object> values = new LinkedHashMap<>();
            replaced.forEach((position, value) -> values.put(properties.get(position), value));
            return parent.actualType().with(requireNonNull(parent.value()), values);
        }
        List<@Nullable Object> values = new ArrayList<>();
        children.forEach(child -> values.add(child.value()));
        replaced.forEach(values::set);
        if (parent.type().kind() == Kind.MAP) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < values.size(); i += 2) {
                map.put(values.get(i), values.get(i + 1));
            }
            return map;
        }
        return parent.type().kind() == Kind.OPTIONAL
                ? Optional.ofNullable(values.get(0))
                : parent.type().containerOf(values);
    }
}

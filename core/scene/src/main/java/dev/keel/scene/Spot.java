package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value with its type, as a guide through the JSON that sets it: a field may go by a former name there, and a tuple
 * may be a list or an object. The steps that it is given have been checked.
 */
record Spot(ValueType type, @Nullable Object value) {
    Spot {
        if (type.kind() == Kind.OPTIONAL) {
            type = type.element();
            value = value instanceof Optional<?> optional ? optional.orElse(null) : null;
        }
    }

    static Spot of(Object struct) {
        return new Spot(Type.ofValue(struct).valueType(), struct);
    }

    /** Whether a node is a range, a pick or a notation such as {@code $hsv}: one that stands for a whole value. */
    static boolean isRandom(@Nullable Node node) {
        return node instanceof Node.Mapping mapping && ValueReader.isComputed(mapping);
    }

    /** Whether files override it field by field, and not whole. */
    boolean isStruct() {
        return type.kind() == Kind.STRUCT || type.kind() == Kind.SLOT;
    }

    Type<?> struct() {
        return value == null ? type.type() : Type.ofValue(value);
    }

    Property property(Step step) {
        return struct().property(((Step.Member) step).name());
    }

    Spot child(Step step) {
        if (isStruct()) {
            return new Spot(
                    property(step).valueType(),
                    value == null ? null : property(step).get(value));
        } else if (value instanceof Map<?, ?> map) {
            Object key = step instanceof Step.Index index ? (Object) index.index() : ((Step.Key) step).key();
            return new Spot(type.element(), map.get(type.key().convert(key)));
        }
        List<?> elements = value == null ? List.of() : type.elementsOf(value);
        long index = ((Step.Index) step).index();
        if (index < 0 || index >= elements.size()) {
            throw new PathException("there is no element " + index + " in a list of " + elements.size());
        }
        return new Spot(type.element(), elements.get((int) index));
    }

    Spot at(List<Step> steps) {
        return steps.isEmpty() ? this : child(steps.get(0)).at(steps.subList(1, steps.size()));
    }

    /** What a node for this value says of one step into it. */
    @Nullable
    Node get(@Nullable Node node, Step step) {
        if (node instanceof Node.Sequence list) {
            return positionOf(step) < list.elements().size() ? list.elements().get(positionOf(step)) : null;
        }
        Node.Entry entry =
                node instanceof Node.Mapping mapping ? mapping.byKey().get(keyOf(mapping, step)) : null;
        return entry == null ? null : entry.value();
    }

    /** The node with another child, or for null without it. */
    Node with(@Nullable Node node, Step step, @Nullable Node child) {
        if (node instanceof Node.Sequence list) {
            return child != null && positionOf(step) <= list.elements().size()
                    ? list.with(positionOf(step), child)
                    : with(fieldsOf(list), step, child);
        }
        Node.Mapping mapping = node instanceof Node.Mapping fields ? fields : Node.Mapping.of();
        return child == null ? mapping.without(keyOf(mapping, step)) : mapping.with(keyOf(mapping, step), child);
    }

    /** A tuple as an object. */
    Node.Mapping fieldsOf(Node.Sequence tuple) {
        List<Property> properties = struct().properties();
        return Node.Mapping.of(
                IntStream.range(0, tuple.elements().size())
                        .mapToObj(i -> new Node.Entry(
                                properties.get(i).name(), tuple.elements().get(i)))
                        .toList(),
                null);
    }

    private int positionOf(Step step) {
        return step instanceof Step.Index index
                ? (int) index.index()
                : struct().properties().indexOf(property(step));
    }

    /** Of two keys for one thing, the last is in force. */
    private String keyOf(Node.Mapping mapping, Step step) {
        String usual = isStruct()
                ? property(step).name()
                : step instanceof Step.Index index ? String.valueOf(index.index()) : ((Step.Key) step).key();
        return mapping.byKey().keySet().stream()
                .filter(key -> isStruct()
                        ? struct().findProperty(key).equals(Optional.of(property(step)))
                        : type.key().kind() == Kind.ENUM && key.equalsIgnoreCase(usual))
                .reduce((first, last) -> last)
                .orElse(usual);
    }
}

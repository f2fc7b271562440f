package dev.keel.data;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a reflected value into the tree that {@link ValueReader} reads back. */
public final class ValueWriter {
    private final References references;
    private final boolean withState;

    /** A writer of every property. */
    public ValueWriter(References references) {
        this(references, true);
    }

    private ValueWriter(References references, boolean withState) {
        this.references = references;
        this.withState = withState;
    }

    /** A writer that leaves out {@link dev.keel.reflect.State}, as scene files do. */
    public ValueWriter withoutState() {
        return new ValueWriter(references, false);
    }

    /** A value as its own class: a reflected one, a number, a string or the like. */
    public Node write(Object value) {
        Class<?> javaClass = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return write(value, Type.findOfValue(value).map(Type::valueType).orElseGet(() -> ValueType.of(javaClass)));
    }

    /**
     * A value as its declared type has it.
     *
     * @throws PathException if the value contains itself or nests deeper than {@link Values#MAX_DEPTH}
     */
    public Node write(@Nullable Object value, ValueType type) {
        return write(value, type, 0);
    }

    private Node write(@Nullable Object value, ValueType type, int depth) {
        if (value == null) {
            return new Node.Null(null);
        }
        if (depth > Values.MAX_DEPTH) {
            throw new PathException(
                    "a value of " + type + " contains itself or nests more than " + Values.MAX_DEPTH + " deep");
        }
        return switch (type.kind()) {
            case BOOLEAN -> new Node.Bool((Boolean) value, null);
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> Numbers.write((Number) value);
            case CHAR, STRING, LEAF -> new Node.Text(value.toString(), null);
            case ENUM -> new Node.Text(((Enum<?>) value).name(), null);
            case STRUCT, SLOT -> struct(value, Type.ofValue(value), Type.ofValue(value) != type.type(), depth);
            case ARRAY, LIST, SET ->
                new Node.Sequence(
                        type.elementsOf(value).stream()
                                .map(element -> write(element, type.element(), depth + 1))
                                .toList(),
                        null);
            case MAP -> map((Map<?, ?>) value, type, depth + 1);
            case OPTIONAL -> write(((Optional<?>) value).orElse(null), type.element(), depth);
            case REFERENCE ->
                value instanceof Signal<?> signal
                        ? listeners(signal)
                        : references
                                .nameOf(value)
                                .<Node>map(name -> new Node.Text(name, null))
                                .orElse(new Node.Null(null));
        };
    }

    /** Only those with a name: a lambda has none. */
    private Node listeners(Signal<?> signal) {
        return new Node.Sequence(
                signal.listeners().stream()
                        .flatMap(listener -> references.nameOf(listener).stream())
                        .<Node>map(name -> new Node.Text(name, null))
                        .toList(),
                null);
    }

    private Node struct(Object value, Type<?> type, boolean named, int depth) {
        boolean asTuple = type.isTuple() && !named;
        List<Node.Entry> entries = new ArrayList<>();
        if (named) {
            entries.add(new Node.Entry(ValueReader.TYPE_KEY, new Node.Text(type.name(), null)));
        }
        for (Property property : type.properties()) {
            if (withState || asTuple || !property.metadata().isState()) {
                entries.add(
                        new Node.Entry(property.name(), write(property.get(value), property.valueType(), depth + 1)));
            }
        }
        return asTuple
                ? new Node.Sequence(entries.stream().map(Node.Entry::value).toList(), null)
                : Node.Mapping.of(entries, null);
    }

    private Node map(Map<?, ?> map, ValueType type, int depth) {
        List<Node.Entry> entries = new ArrayList<>();
        map.forEach((key, value) -> entries.add(
                new Node.Entry(MapKeys.format(write(key, type.key(), depth)), write(value, type.element(), depth))));
        return Node.Mapping.of(entries, null);
    }
}

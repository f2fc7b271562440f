package dev.keel.data;

import static java.util.stream.Collectors.joining;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lays a tree of values over a reflected value, field by field. It reports everything that does not fit, and keeps the
 * old value there.
 */
public final class ValueReader {
    /** The key that names the class of a polymorphic value. */
    public static final String TYPE_KEY = "$type";

    private final TypeRegistry types;
    private final References references;
    private final Problems problems;

    public ValueReader(TypeRegistry types, References references, Problems problems) {
        this.types = types;
        this.references = references;
        this.problems = problems;
    }

    /** A new value of the type with the node laid over it; empty if a record's constructor refused. */
    public <T> Optional<T> read(Node node, Type<T> type, String path) {
        return Optional.ofNullable(read(node, type.valueType(), null, path)).map(type.javaClass()::cast);
    }

    /**
     * The value that results from laying the node over the current one, which is left as it is. A container, and a
     * polymorphic value whose class changes, is replaced whole.
     */
    public @Nullable Object read(Node node, ValueType type, @Nullable Object current, String path) {
        try {
            return convert(node, type, current, path);
        } catch (PathException e) {
            fail(node, e.problem(), path);
            return current;
        }
    }

    private @Nullable Object convert(Node node, ValueType type, @Nullable Object current, String path) {
        if (node instanceof Node.Null) {
            return type.convert(null);
        }
        return switch (type.kind()) {
            case BOOLEAN -> as(Node.Bool.class, node, type).value();
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> Numbers.read(as(Node.Numeral.class, node, type), type);
            case CHAR, STRING, ENUM, LEAF ->
                type.convert(as(Node.Text.class, node, type).value());
            case STRUCT, SLOT -> struct(node, type, current, path);
            case ARRAY, LIST, SET -> sequence(as(Node.Sequence.class, node, type), type, path);
            case MAP -> map(as(Node.Mapping.class, node, type), type, path);
            case OPTIONAL -> {
                Object content = current instanceof Optional<?> optional ? optional.orElse(null) : null;
                yield Optional.ofNullable(convert(node, type.element(), content, path));
            }
            case REFERENCE -> {
                String text = as(Node.Text.class, node, type).value();
                yield type.convert(references.resolve(type.javaClass(), text, problem -> fail(node, problem, path)));
            }
        };
    }

    private static <N extends Node> N as(Class<N> kind, Node node, ValueType type) {
        if (!kind.isInstance(node)) {
            String expected = type.kind() == Kind.REFERENCE ? "a path in quotes" : type.expectation();
            throw new PathException("expected " + expected + ", found " + node.description());
        }
        return kind.cast(node);
    }

    private @Nullable Object struct(Node node, ValueType declared, @Nullable Object current, String path) {
        Optional<Node> named = node instanceof Node.Mapping mapping ? mapping.get(TYPE_KEY) : Optional.empty();
        if (named.isPresent()) {
            return subtype(named.get(), declared, path)
                    .map(type -> overlay(node, type, current, path))
                    .orElse(current);
        }
        Type<?> type = Optional.ofNullable(current).flatMap(Type::findOfValue).orElse(declared.type());
        if (type.isAbstract()) {
            throw new PathException(Problem.error("expected an object with a \"" + TYPE_KEY + "\", found "
                            + (node instanceof Node.Mapping ? "none" : node.description()))
                    .withFix("use one of " + String.join(", ", subtypeNames(declared))));
        }
        return overlay(node, type, current, path);
    }

    private @Nullable Object overlay(Node node, Type<?> type, @Nullable Object current, String path) {
        if (current != null && Type.findOfValue(current).equals(Optional.of(type))) {
            // A copy, since a default may be a constant that others share.
            return fill(node, type, Values.copy(current), path);
        }
        // A record's constructor may refuse zeros, so there is none until its values are known.
        return fill(node, type, type.javaClass().isRecord() ? null : type.create(), path);
    }

    private @Nullable Object fill(Node node, Type<?> type, @Nullable Object target, String path) {
        Map<Property, @Nullable Object> changes = new LinkedHashMap<>();
        if (node instanceof Node.Mapping mapping) {
            readFields(mapping, target, type, changes, path);
        } else if (node instanceof Node.Sequence sequence && type.isTuple()) {
            readTuple(sequence, target, type, changes, path);
        } else {
            problems.mismatch(node, type.isTuple() ? tupleForm(type) : "an object", path);
        }
        try {
            return target == null ? type.create(changes) : type.with(target, changes);
        } catch (RuntimeException refusedByConstructorOrSetter) {
            fail(
                    node,
                    Problem.error(type + " refuses these values: " + refusedByConstructorOrSetter.getMessage()),
                    path);
            return target;
        }
    }

    /** A class that this program lacks is a warning, like an unknown component: the rest of the file still serves. */
    private Optional<Type<?>> subtype(Node named, ValueType declared, String path) {
        return problems.text(named, path + "." + TYPE_KEY).map(Node.Text::value).flatMap(name -> {
            Optional<Type<?>> found = types.find(name, type -> !type.isAbstract() && type.isA(declared.type()));
            if (found.isEmpty()) {
                Problem unknown = Problem.warning("unknown " + declared + " type '" + name + "' is ignored");
                fail(named, unknown.withFix(Names.suggest(name, subtypeNames(declared))), path);
            }
            return found;
        });
    }

    private List<String> subtypeNames(ValueType declared) {
        return types.subtypesOf(declared.javaClass()).stream()
                .filter(type -> !type.isAbstract())
                .map(Type::name)
                .toList();
    }

    private void readFields(
            Node.Mapping mapping,
            @Nullable Object target,
            Type<?> type,
            Map<Property, @Nullable Object> changes,
            String path) {
        for (Node.Entry entry : mapping.entries()) {
            Property property = type.findProperty(entry.key()).orElse(null);
            if (property == null) {
                if (!entry.key().equals(TYPE_KEY)) {
                    problems.warnOfUnknownKey(
                            entry,
                            type.properties().stream().map(Property::name).toList(),
                            path);
                }
            } else if (property.metadata().isState()) {
                problems.accept(Problem.warning("'" + entry.key() + "' is ignored: the running game computes it")
                        .at(entry.location())
                        .in(path));
            } else {
                readProperty(entry.value(), target, property, changes, path);
            }
        }
    }

    private void readTuple(
            Node.Sequence sequence,
            @Nullable Object target,
            Type<?> type,
            Map<Property, @Nullable Object> changes,
            String path) {
        List<Node> elements = sequence.elements();
        int size = type.properties().size();
        if (elements.size() > size || elements.size() < size - type.optionalTail()) {
            fail(sequence, Problem.error("expected " + tupleForm(type) + ", found a list of " + elements.size()), path);
            return;
        }
        for (int i = 0; i < elements.size(); i++) {
            readProperty(elements.get(i), target, type.properties().get(i), changes, path);
        }
    }

    private static String tupleForm(Type<?> type) {
        return type.properties().stream().map(Property::name).collect(joining(", ", "[", "]"));
    }

    private void readProperty(
            Node node,
            @Nullable Object target,
            Property property,
            Map<Property, @Nullable Object> changes,
            String owner) {
        String path = owner.isEmpty() ? property.name() : owner + "." + property.name();
        try {
            Object value = convert(node, property.valueType(), target == null ? null : property.get(target), path);
            changes.put(property, property.valueType().kind().isNumber() ? property.accept(value) : value);
        } catch (PathException e) {
            fail(node, e.problem(), path);
        }
    }

    private Object sequence(Node.Sequence sequence, ValueType type, String path) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < sequence.elements().size(); i++) {
            Object element = read(sequence.elements().get(i), type.element(), null, path + "[" + i + "]");
            if (element != null || type.element().isNullable()) {
                elements.add(element);
            }
        }
        return type.containerOf(elements);
    }

    private Object map(Node.Mapping mapping, ValueType type, String path) {
        Map<Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Node.Entry entry : mapping.entries()) {
            String entryPath = path + new Step.Key(entry.key());
            Object key = read(MapKeys.parse(entry, type.key()), type.key(), null, entryPath);
            Object value = read(entry.value(), type.element(), null, entryPath);
            if (key != null && (value != null || type.element().isNullable())) {
                map.put(key, value);
            }
        }
        return map;
    }

    private void fail(Node node, Problem problem, String path) {
        problems.accept(problem.at(node.location()).in(path));
    }
}

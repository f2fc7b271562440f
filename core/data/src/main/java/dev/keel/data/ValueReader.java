package dev.keel.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.keel.reflect.Internal;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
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
    private final Outcomes outcomes;

    /** The plain nodes to read in place of a random value. */
    private interface Outcomes {
        List<Node> of(Node.Mapping random, ValueType type);
    }

    private record Draws(RandomGenerator generator, Map<String, Double> named) implements Outcomes {
        @Override
        public List<Node> of(Node.Mapping random, ValueType type) {
            String name = RandomValues.nameOfDraw(random).orElse(null);
            DoubleSupplier chance = name == null
                    ? generator::nextDouble
                    : () -> named.computeIfAbsent(name, unused -> generator.nextDouble());
            return List.of(RandomValues.draw(random, type, chance));
        }
    }

    /** A reader that refuses random values. */
    public ValueReader(TypeRegistry types, References references, Problems problems) {
        this(types, references, problems, (random, type) -> {
            throw new PathException("only a scene or a prefab can have a random value");
        });
    }

    private ValueReader(TypeRegistry types, References references, Problems problems, Outcomes outcomes) {
        this.types = types;
        this.references = references;
        this.problems = problems;
        this.outcomes = outcomes;
    }

    /** A reader that draws each {@code "$range"} and {@code "$pick"} that it meets. */
    public ValueReader drawingFrom(RandomGenerator generator) {
        return new ValueReader(types, references, problems, new Draws(generator, new HashMap<>()));
    }

    /** Values that name the same {@code "draw"} go by one random number, until this is called. */
    @Internal
    public void forgetNamedDraws() {
        if (outcomes instanceof Draws draws) {
            draws.named().clear();
        }
    }

    /** Whether a mapping is a range, a pick or a notation such as {@code "$hsv"}, and so not a struct's fields. */
    @Internal
    public static boolean isComputed(Node.Mapping mapping) {
        return mapping.byKey().containsKey(RandomValues.RANGE)
                || mapping.byKey().containsKey(RandomValues.PICK)
                || Arrays.stream(Notation.values())
                        .anyMatch(notation -> mapping.byKey().containsKey(notation.key));
    }

    /** A reader that draws nothing, but tries every choice of a pick and both ends of a range, and keeps the last. */
    @Internal
    public ValueReader checkingDraws(Runnable onRandomValue) {
        return new ValueReader(types, references, problems, (random, type) -> {
            onRandomValue.run();
            return RandomValues.extremes(random, type);
        });
    }

    /** A new value of the type with the node laid over it; empty if a record's constructor refused. */
    public <T> Optional<T> read(Node node, Type<T> type, String path) {
        return Optional.ofNullable(read(node, type.valueType(), null, path)).map(type.javaClass()::cast);
    }

    /**
     * The value that results from laying the node over the current one, which is left as it is unless it is a
     * reference: a behaviour or a signal. A container, and a polymorphic value whose class changes, is replaced whole.
     */
    public @Nullable Object read(Node node, ValueType type, @Nullable Object current, String path) {
        return lay(node, type, current, () -> path);
    }

    /** As {@link #read(Node, ValueType, Object, String)}, with a path that is asked for only if there is a problem. */
    public @Nullable Object read(Node node, ValueType type, @Nullable Object current, Supplier<String> path) {
        return lay(node, type, current, path::get);
    }

    private @Nullable Object lay(Node node, ValueType type, @Nullable Object current, Trail path) {
        try {
            return convert(node, type, current, path);
        } catch (PathException e) {
            fail(node, e.problem(), path);
            return current;
        }
    }

    private List<Node> outcomesOf(Node.Mapping random, ValueType type, Trail path) {
        List<String> keys = RandomValues.keysOf(random);
        random.entries().stream()
                .filter(entry -> !keys.contains(entry.key()))
                .forEach(entry -> problems.warnOfUnknownKey(entry, keys, path.get()));
        return outcomes.of(random, type);
    }

    private @Nullable Object convert(Node node, ValueType type, @Nullable Object current, Trail path) {
        if (node instanceof Node.Null) {
            return type.convert(null);
        } else if (node instanceof Node.Mapping random && RandomValues.isRandom(random, type)) {
            Object last = current;
            for (Node outcome : outcomesOf(random, type, path)) {
                last = lay(outcome, type, current, path);
            }
            return last;
        } else if (node instanceof Node.Mapping mapping
                && Notation.of(mapping, type).isPresent()) {
            return convert(spellOut(mapping, Notation.of(mapping, type).orElseThrow(), path), type, current, path);
        }
        if (node instanceof Node.Numeral && takesLoneNumber(type)) {
            return sequence(new Node.Sequence(List.of(node), node.location()), type, path);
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
            case REFERENCE ->
                type.javaClass() == Signal.class
                        ? signal(node, type, current, path)
                        : reference(as(Node.Text.class, node, type), type, current, path);
        };
    }

    /** Whether a number may stand for a list of one. */
    static boolean takesLoneNumber(ValueType type) {
        return type.javaClass() == float[].class;
    }

    private Node spellOut(Node.Mapping mapping, Notation notation, Trail path) {
        Node given = mapping.get(notation.key).orElse(new Node.Null(null));
        if (!(given instanceof Node.Sequence list) || list.elements().size() != 3) {
            throw new PathException(
                    "expected a list of three numbers after \"" + notation.key + "\", found " + given.description());
        }
        double[] numbers = list.elements().stream()
                .mapToDouble(number -> (Double) requireNonNull(lay(number, ValueType.of(double.class), 0.0, path)))
                .toArray();
        return new Node.Sequence(
                Arrays.stream(notation.toFields(numbers[0], numbers[1], numbers[2]))
                        .<Node>mapToObj(
                                field -> new Node.Numeral(Float.toString((float) field + 0f), mapping.location()))
                        .toList(),
                mapping.location());
    }

    /** One that leads nowhere has had its warning, and is no error even where null would be. */
    private @Nullable Object reference(Node.Text text, ValueType type, @Nullable Object current, Trail path) {
        Object target = references.resolve(type.javaClass(), text.value(), problem -> fail(text, problem, path));
        return target == null && !type.isNullable() && !text.value().isEmpty() ? current : type.convert(target);
    }

    /** The signal stays the same object, with the listeners that code gave it; the list replaces those with names. */
    private Object signal(Node node, ValueType type, @Nullable Object current, Trail path) {
        if (!(node instanceof Node.Sequence listeners)) {
            throw new PathException(Problem.error("expected a list of methods to call, found " + node.description())
                    .withFix("write it like [\"@lamp/Light.toggle\"]"));
        }
        Signal<?> signal = current instanceof Signal<?> existing ? existing : new Signal<>();
        signal.listeners().stream()
                .filter(listener -> references.nameOf(listener).isPresent())
                .forEach(signal::disconnect);
        for (Node element : listeners.elements()) {
            try {
                String text = as(Node.Text.class, element, type).value();
                Optional.ofNullable(references.listener(type, text, problem -> fail(element, problem, path)))
                        .ifPresent(signal::connect);
            } catch (PathException e) {
                fail(element, e.problem(), path);
            }
        }
        return signal;
    }

    private static <N extends Node> N as(Class<N> kind, Node node, ValueType type) {
        if (!kind.isInstance(node)) {
            String expected = type.kind() == Kind.REFERENCE ? "a path in quotes" : type.expectation();
            throw new PathException("expected " + expected + ", found " + node.description());
        }
        return kind.cast(node);
    }

    private @Nullable Object struct(Node node, ValueType declared, @Nullable Object current, Trail path) {
        Optional<Node> named = node instanceof Node.Mapping mapping ? mapping.get(TYPE_KEY) : Optional.empty();
        if (named.isPresent()) {
            return subtype(named.get(), declared, path)
                    .map(type -> overlay(node, type, current, path))
                    .orElse(current);
        }
        Type<?> type =
                current == null ? declared.type() : Type.findOfValue(current).orElseGet(declared::type);
        if (type.isAbstract()) {
            throw new PathException(Problem.error("expected an object with a \"" + TYPE_KEY + "\", found "
                            + (node instanceof Node.Mapping ? "none" : node.description()))
                    .withFix("use one of " + String.join(", ", subtypeNames(declared))));
        }
        return overlay(node, type, current, path);
    }

    private @Nullable Object overlay(Node node, Type<?> type, @Nullable Object current, Trail path) {
        if (current != null
                && !isWholeTuple(node, type)
                && Type.findOfValue(current).orElse(null) == type) {
            // A copy, since a default may be a constant that others share.
            return fill(node, type, Values.copy(current), path);
        }
        // A record's constructor may refuse zeros, so there is none until its values are known.
        return fill(node, type, type.javaClass().isRecord() ? null : type.create(), path);
    }

    private static boolean isWholeTuple(Node node, Type<?> type) {
        if (!(node instanceof Node.Sequence list)
                || !type.isTuple()
                || list.elements().size() != type.properties().size()) {
            return false;
        }
        for (Node element : list.elements()) {
            if (!(element instanceof Node.Numeral)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Object fill(Node node, Type<?> type, @Nullable Object target, Trail path) {
        // A record is made once, of all its values; any other class takes each as it is read.
        Map<Property, @Nullable Object> changes = type.javaClass().isRecord() ? new LinkedHashMap<>() : null;
        if (node instanceof Node.Mapping mapping) {
            readFields(mapping, target, type, changes, path);
        } else if (node instanceof Node.Sequence sequence && type.isTuple()) {
            readTuple(sequence, target, type, changes, path);
        } else {
            problems.mismatch(node, type.isTuple() ? tupleForm(type) : "an object", path.get());
        }
        try {
            return changes == null ? target : target == null ? type.create(changes) : type.with(target, changes);
        } catch (RuntimeException refusal) {
            fail(node, Problem.error(type + " refuses these values: " + refusal.getMessage()), path);
            return target;
        }
    }

    /** A class that this program lacks is a warning, like an unknown component: the rest of the file still serves. */
    private Optional<Type<?>> subtype(Node named, ValueType declared, Trail path) {
        return problems.text(named, path.member(TYPE_KEY).get())
                .map(Node.Text::value)
                .flatMap(name -> {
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
            @Nullable Map<Property, @Nullable Object> changes,
            Trail path) {
        for (Node.Entry entry : mapping.entries()) {
            Property property = type.findProperty(entry.key()).orElse(null);
            if (property == null) {
                if (!entry.key().equals(TYPE_KEY)) {
                    problems.warnOfUnknownKey(
                            entry,
                            type.properties().stream().map(Property::name).toList(),
                            path.get());
                }
            } else if (property.metadata().isState()) {
                problems.accept(Problem.warning("'" + entry.key() + "' is ignored: the running game computes it")
                        .at(entry.location())
                        .in(path.get()));
            } else {
                readProperty(entry.value(), target, property, changes, path);
            }
        }
    }

    private void readTuple(
            Node.Sequence sequence,
            @Nullable Object target,
            Type<?> type,
            @Nullable Map<Property, @Nullable Object> changes,
            Trail path) {
        List<Node> elements = sequence.elements();
        int size = type.properties().size();
        if (elements.size() > size || elements.size() < size - type.optionalTail()) {
            boolean comma =
                    elements.size() > size && Numbers.decimalCommaIn(elements).isPresent();
            fail(
                    sequence,
                    Problem.error("expected " + tupleForm(type) + ", found a list of " + elements.size())
                            .withFix(comma ? "for a decimal comma " + SyntaxErrors.WRITE_A_POINT : ""),
                    path);
            return;
        } else if (elements.size() > size - type.optionalTail()) {
            Numbers.decimalCommaIn(elements)
                    .ifPresent(pair -> fail(
                            sequence,
                            Problem.warning(pair + " is read as two numbers, not as one with a decimal comma")
                                    .withFix("write a point, or else a space after the comma"),
                            path));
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
            @Nullable Map<Property, @Nullable Object> changes,
            Trail owner) {
        Trail path = owner.member(property.name());
        ValueType type = property.valueType();
        boolean number = type.kind().isNumber();
        try {
            if (node instanceof Node.Mapping random && RandomValues.isRandom(random, type) && number) {
                // Here, so that each outcome is held to the property's range.
                outcomesOf(random, type, path)
                        .forEach(outcome -> readProperty(outcome, target, property, changes, owner));
                return;
            }
            Object current = target == null || number ? null : property.get(target);
            Object value = convert(node, type, current, path);
            store(target, property, number ? property.accept(value) : value, changes);
        } catch (PathException e) {
            fail(node, e.problem(), path);
        }
    }

    private static void store(
            @Nullable Object target,
            Property property,
            @Nullable Object value,
            @Nullable Map<Property, @Nullable Object> changes) {
        if (changes != null) {
            changes.put(property, value);
            return;
        }
        try {
            property.with(requireNonNull(target), value);
        } catch (RuntimeException refusal) {
            throw new PathException(property.owner() + " refuses this value: " + refusal.getMessage());
        }
    }

    private Object sequence(Node.Sequence sequence, ValueType type, Trail path) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < sequence.elements().size(); i++) {
            Object element = lay(sequence.elements().get(i), type.element(), null, path.element(i));
            if (element != null || type.element().isNullable()) {
                elements.add(element);
            }
        }
        return type.containerOf(elements);
    }

    private Object map(Node.Mapping mapping, ValueType type, Trail path) {
        Map<Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Node.Entry entry : mapping.entries()) {
            Trail entryPath = path.key(entry.key());
            Object key = lay(MapKeys.parse(entry, type.key()), type.key(), null, entryPath);
            Object value = lay(entry.value(), type.element(), null, entryPath);
            if (key != null && (value != null || type.element().isNullable())) {
                map.put(key, value);
            }
        }
        return map;
    }

    private void fail(Node node, Problem problem, Trail path) {
        problems.accept(problem.at(node.location()).in(path.get()));
    }
}

package dev.keel.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.keel.reflect.Internal;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.net.URLEncoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Describes in JSON Schema, draft 7, what {@link ValueReader} takes, so that an editor can complete and check it. */
@Internal
public final class JsonSchema {
    private static final String DEFINITIONS = "definitions";
    private static final String RANDOM = "keel-random";

    private final TypeRegistry types;
    private final Map<String, Node> definitions = new TreeMap<>();
    private final Set<Type<?>> referred = new HashSet<>();
    private final Deque<Type<?>> undefined = new ArrayDeque<>();

    /** The registry supplies the subtypes of slots. */
    public JsonSchema(TypeRegistry types) {
        this.types = types;
    }

    /** A whole schema: the given one, with the definitions that it and those made so far refer to. */
    public Node document(Node.Mapping root) {
        while (!undefined.isEmpty()) {
            Type<?> type = undefined.pop();
            definitions.put(type.qualifiedName(), definition(type));
        }
        List<Node.Entry> entries = new ArrayList<>(List.of(text("$schema", "http://json-schema.org/draft-07/schema#")));
        entries.addAll(root.entries());
        List<Node.Entry> all = new ArrayList<>();
        root.get(DEFINITIONS).ifPresent(own -> all.addAll(((Node.Mapping) own).entries()));
        definitions.forEach((name, definition) -> all.add(new Node.Entry(name, definition)));
        entries.add(new Node.Entry(DEFINITIONS, Node.Mapping.of(all, null)));
        return Node.Mapping.of(entries, null);
    }

    /** The schema of a value, which may refer to the definitions of {@link #document}. */
    public Node.Mapping of(ValueType type) {
        Node.Mapping schema = switch (type.kind()) {
            case BOOLEAN -> typed("boolean");
            case BYTE, SHORT, INT, LONG -> typed("integer");
            case FLOAT, DOUBLE -> typed("number");
            case CHAR -> typed("string", number("minLength", 1), number("maxLength", 1));
            case STRING, LEAF -> typed("string");
            case REFERENCE ->
                type.javaClass() == Signal.class
                        ? typed("array", new Node.Entry("items", typed("string")))
                        : typed("string");
            case ENUM -> oneOfWords(constantNames(type));
            case ARRAY, LIST, SET -> typed("array", new Node.Entry("items", of(type.element())));
            case MAP -> typed("object", new Node.Entry("additionalProperties", of(type.element())));
            case OPTIONAL -> of(type.element().orNull());
            case STRUCT, SLOT ->
                anyOf(concreteTypes(type).stream().map(this::reference).toList());
        };
        List<Node.Mapping> choices = new ArrayList<>(List.of(schema));
        if (type.isNullable() && type.kind() != Kind.OPTIONAL) {
            choices.add(typed("null"));
        }
        if (ValueReader.takesLoneNumber(type)) {
            choices.add(of(type.element()));
        }
        for (Notation notation : Notation.values()) {
            if (notation.suits(type)) {
                choices.add(notation(notation));
            }
        }
        if (RandomValues.canBeRandom(type)) {
            choices.add(random());
        }
        return anyOf(choices);
    }

    private Node.Mapping notation(Notation notation) {
        Node numbers = typed(
                "array",
                new Node.Entry("items", of(ValueType.of(double.class))),
                number("minItems", 3),
                number("maxItems", 3));
        return typed(
                "object",
                new Node.Entry("properties", Node.Mapping.of(new Node.Entry(notation.key, numbers))),
                number("minProperties", 1),
                new Node.Entry("additionalProperties", new Node.Bool(false, null)));
    }

    /** The schema of a range or a pick, of any type. */
    public Node.Mapping random() {
        definitions.computeIfAbsent(RANDOM, unused -> Json.parse("""
                { "description": "Drawn at each creation.", "anyOf": [
                  { "type": "object", "required": ["$range"], "additionalProperties": false, "properties": {
                    "$range": { "type": "array", "minItems": 2, "maxItems": 2, "items": { "type": ["number", "array"] } },
                    "draw": { "type": "string" },
                    "step": { "type": "number", "exclusiveMinimum": 0 } } },
                  { "type": "object", "required": ["$pick"], "additionalProperties": false, "properties": {
                    "$pick": { "type": "array", "minItems": 1 },
                    "draw": { "type": "string" },
                    "weights": { "type": "array", "items": { "type": "number", "minimum": 0 } } } } ] }
                """, "the schema of random values"));
        return Node.Mapping.of(text("$ref", "#/" + DEFINITIONS + "/" + RANDOM));
    }

    private List<Type<?>> concreteTypes(ValueType type) {
        return Stream.concat(Stream.of(type.type()), types.subtypesOf(type.javaClass()).stream())
                .distinct()
                .filter(subtype -> !subtype.isAbstract())
                .toList();
    }

    private static List<String> constantNames(ValueType type) {
        Stream<String> former = Type.find(type.javaClass()).stream()
                .flatMap(found -> found.constants().stream())
                .flatMap(constant -> constant.metadata().formerNames().stream());
        Stream<String> names =
                Stream.of(type.javaClass().getEnumConstants()).map(constant -> ((Enum<?>) constant).name());
        return Stream.concat(names.flatMap(name -> Stream.of(name, name.toLowerCase(Locale.ROOT))), former)
                .distinct()
                .toList();
    }

    /** The schema of a value of exactly this type. */
    public Node.Mapping reference(Type<?> type) {
        if (referred.add(type)) {
            undefined.add(type);
        }
        return Node.Mapping.of(text("$ref", "#/" + DEFINITIONS + "/" + URLEncoder.encode(type.qualifiedName(), UTF_8)));
    }

    private Node definition(Type<?> type) {
        List<Node.Entry> properties = new ArrayList<>();
        properties.add(new Node.Entry(ValueReader.TYPE_KEY, oneOfWords(namesOf(type))));
        List<Node> elements = new ArrayList<>();
        for (Property property : type.properties()) {
            Node schema = property(property, type);
            elements.add(schema);
            if (!property.metadata().isState()) {
                Stream.concat(Stream.of(property.name()), property.metadata().formerNames().stream())
                        .forEach(name -> properties.add(new Node.Entry(name, schema)));
            }
        }
        Node.Mapping object = typed(
                "object",
                new Node.Entry("properties", Node.Mapping.of(properties, null)),
                new Node.Entry("additionalProperties", new Node.Bool(false, null)));
        Node.Mapping tuple = typed(
                "array",
                new Node.Entry("items", new Node.Sequence(elements, null)),
                number("minItems", elements.size() - type.optionalTail()),
                number("maxItems", elements.size()));
        return described(type.isTuple() ? anyOf(List.of(tuple, object)) : object, type.metadata(), List.of());
    }

    /** Every name by which a file can ask for the type. */
    public static List<String> namesOf(Type<?> type) {
        return Stream.concat(Stream.of(type.name(), type.qualifiedName()), type.metadata().formerNames().stream())
                .distinct()
                .toList();
    }

    private Node property(Property property, Type<?> owner) {
        Metadata metadata = property.metadata();
        List<Node.Entry> more = new ArrayList<>();
        if (Double.isFinite(metadata.min())) {
            more.add(number("minimum", metadata.min()));
        }
        if (Double.isFinite(metadata.max())) {
            more.add(number("maximum", metadata.max()));
        }
        if (!owner.javaClass().isRecord() && !metadata.isState()) {
            more.add(new Node.Entry(
                    "default",
                    new ValueWriter(References.NONE)
                            .withoutState()
                            .write(property.get(owner.defaultValue()), property.valueType())));
        }
        return described(of(property.valueType()), metadata, more);
    }

    /** Draft 7 ignores whatever stands beside a reference, so one is wrapped first. */
    private static Node described(Node.Mapping schema, Metadata metadata, List<Node.Entry> more) {
        List<Node.Entry> entries = new ArrayList<>();
        metadata.label().ifPresent(label -> entries.add(text("title", label)));
        String description = Stream.concat(
                        metadata.tooltip().stream(), metadata.unit().map(unit -> "(" + unit + ")").stream())
                .collect(joining(" "));
        if (!description.isEmpty()) {
            entries.add(text("description", description));
        }
        entries.addAll(
                schema.get("$ref").isPresent()
                        ? List.of(new Node.Entry("allOf", new Node.Sequence(List.of(schema), null)))
                        : schema.entries());
        entries.addAll(more);
        return Node.Mapping.of(entries, null);
    }

    private static Node.Mapping anyOf(List<Node.Mapping> choices) {
        if (choices.isEmpty()) {
            return Node.Mapping.of(new Node.Entry("not", Node.Mapping.of()));
        }
        return choices.size() == 1
                ? choices.get(0)
                : Node.Mapping.of(new Node.Entry("anyOf", new Node.Sequence(List.copyOf(choices), null)));
    }

    private static Node.Mapping oneOfWords(List<String> words) {
        return Node.Mapping.of(new Node.Entry(
                "enum",
                new Node.Sequence(
                        words.stream()
                                .<Node>map(word -> new Node.Text(word, null))
                                .toList(),
                        null)));
    }

    private static Node.Mapping typed(String type, Node.Entry... more) {
        return Node.Mapping.of(
                Stream.concat(Stream.of(text("type", type)), Stream.of(more)).toList(), null);
    }

    private static Node.Entry text(String key, String value) {
        return new Node.Entry(key, new Node.Text(value, null));
    }

    private static Node.Entry number(String key, double value) {
        return new Node.Entry(key, Numbers.write(value));
    }
}

package dev.keel.piccolo;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.ValueReader;
import dev.keel.data.ValueWriter;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.ProjectFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites one of Piccolo's values in Keel's names, guided by the type that will read it. What it cannot place it
 * passes on as it is, for that reader to report.
 *
 * <p>Every struct comes out with all its properties. That gives absent keys Piccolo's defaults, and makes an instance's
 * component replace its definition's whole, as in Piccolo, although Keel merges field by field.
 */
final class Translator {
    private static final ValueWriter DEFAULTS = new ValueWriter(References.NONE).withoutState();

    private final ProjectFiles files;
    private final TypeRegistry types;
    private final Problems problems;

    Translator(ProjectFiles files, TypeRegistry types, Problems problems) {
        this.files = files;
        this.types = types;
        this.problems = problems;
    }

    /** A file that holds one struct. */
    Node file(Node root, Type<?> type) {
        return value(root, type.valueType(), null);
    }

    /** An element of a list of components, as an entry of Keel's {@code components}. */
    Optional<Node.Entry> component(Node element, String path) {
        return problems.mapping(element, path)
                .flatMap(slot -> typeNameOf(slot, path).map(name -> {
                    problems.warnOfUnknownKeys(slot, List.of(Vocabulary.TYPE_NAME, Vocabulary.CONTEXT), path);
                    Node context = contextOf(slot);
                    return types.find(Vocabulary.typeName(name.value()), type -> !type.isAbstract())
                            .map(type -> new Node.Entry(
                                    type.name(), file(unwrapped(context, name.value()), type), name.location()))
                            .orElseGet(() -> new Node.Entry(name.value(), context, name.location()));
                }));
    }

    private Optional<Node.Text> typeNameOf(Node.Mapping slot, String path) {
        if (slot.get(Vocabulary.TYPE_NAME).isEmpty()) {
            problems.accept(Problem.error("expected a \"" + Vocabulary.TYPE_NAME + "\" in this object")
                    .at(slot.location())
                    .in(path));
        }
        return slot.get(Vocabulary.TYPE_NAME).flatMap(node -> problems.text(node, path));
    }

    private static Node contextOf(Node.Mapping slot) {
        return slot.get(Vocabulary.CONTEXT).orElse(Node.Mapping.of(List.of(), slot.location()));
    }

    static Node unwrapped(Node context, String piccoloName) {
        String wrapper = Vocabulary.wrapperOf(piccoloName).orElse(null);
        if (wrapper == null || !(context instanceof Node.Mapping outer)) {
            return context;
        }
        Node content = outer.get(wrapper).orElse(Node.Mapping.of(List.of(), outer.location()));
        if (!(content instanceof Node.Mapping inner)) {
            return content;
        }
        Stream<Node.Entry> beside =
                outer.entries().stream().filter(entry -> !entry.key().equals(wrapper));
        return Node.Mapping.of(Stream.concat(beside, inner.entries().stream()).toList(), inner.location());
    }

    /** Absent keys of a struct take their values from {@code fallback}, the default of the property that holds it. */
    Node value(Node node, ValueType type, @Nullable Object fallback) {
        return switch (type.kind()) {
            case STRUCT, SLOT ->
                node instanceof Node.Mapping mapping ? slotOrStruct(mapping, type.type(), fallback) : node;
            case ARRAY, LIST, SET ->
                node instanceof Node.Sequence list
                        ? new Node.Sequence(
                                list.elements().stream()
                                        .filter(element -> !isEmptySlot(element, type.element()))
                                        .map(element -> value(element, type.element(), null))
                                        .toList(),
                                list.location())
                        : node;
            case REFERENCE -> node instanceof Node.Text url ? Urls.local(url, files) : node;
            default -> node;
        };
    }

    private Node slotOrStruct(Node.Mapping mapping, Type<?> declared, @Nullable Object fallback) {
        if (!declared.isAbstract() && mapping.get(Vocabulary.TYPE_NAME).isEmpty()) {
            return struct(mapping, declared, fallback, List.of());
        }
        Node.Text name = typeNameOf(mapping, "").orElse(null);
        if (name == null) {
            return DEFAULTS.write(fallback, declared.valueType());
        }
        Optional<Type<?>> found = name.value().equals("*")
                ? Optional.of(declared)
                : types.find(Vocabulary.typeName(name.value()), type -> type.isA(declared));
        Node context = contextOf(mapping);
        if (found.isEmpty()) {
            return Node.Mapping.of(List.of(new Node.Entry(ValueReader.TYPE_KEY, name)), mapping.location());
        }
        Node.Entry type =
                new Node.Entry(ValueReader.TYPE_KEY, new Node.Text(found.get().name(), name.location()));
        return problems.mapping(context, "")
                .map(fields -> struct(fields, found.get(), null, List.of(type)))
                .orElse(Node.Mapping.of(type));
    }

    /** Piccolo saves an unset slot as one of the abstract type itself. */
    static boolean isEmptySlot(Node node, ValueType type) {
        if (type.kind() != Kind.SLOT || !(node instanceof Node.Mapping slot)) {
            return false;
        }
        return slot.entries().isEmpty()
                || (slot.get(Vocabulary.TYPE_NAME).orElse(null) instanceof Node.Text name
                        && List.of("*", type.type().name()).contains(Vocabulary.typeName(name.value())));
    }

    private Node struct(Node.Mapping mapping, Type<?> type, @Nullable Object fallback, List<Node.Entry> first) {
        Object defaults = fallback != null && type.javaClass().isInstance(fallback) ? fallback : type.create();
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        first.forEach(entry -> entries.put(entry.key(), entry));
        for (Node.Entry entry : mapping.entries()) {
            Property property = propertyOf(type, entry.key()).orElse(null);
            if (property == null) {
                // Stock files are full of "rotate": {}, and an empty value loses nothing by being ignored.
                boolean empty = entry.value() instanceof Node.Mapping stale
                        && stale.entries().isEmpty();
                if (!empty && !Vocabulary.isUnused(Vocabulary.keyOfMember(entry.key()))) {
                    problems.warnOfUnknownKey(entry, keysOf(type), type.name());
                }
            } else if (isGiven(entry.value(), property)) {
                Node value = value(entry.value(), property.valueType(), property.get(defaults));
                entries.put(property.name(), new Node.Entry(property.name(), value, entry.location()));
            }
        }
        for (Property property : type.properties()) {
            if (!entries.containsKey(property.name()) && !property.metadata().isState()) {
                Node value = Vocabulary.defaultOf(type, property)
                        .orElseGet(() -> DEFAULTS.write(property.get(defaults), property.valueType()));
                entries.put(property.name(), new Node.Entry(property.name(), value));
            }
        }
        return new Node.Mapping(entries, mapping.location());
    }

    /** A key that only Keel's type has can come only from a fork, where it means something else. */
    static Optional<Property> propertyOf(Type<?> type, String key) {
        return type.findProperty(Vocabulary.memberName(key))
                .or(() -> type.findProperty(key))
                .filter(property -> !Vocabulary.isKeelOnly(type, property));
    }

    /** Null means the default in Piccolo, and state that it happened to save is not for loading. */
    private static boolean isGiven(Node value, Property property) {
        return !(value instanceof Node.Null)
                && !property.metadata().isState()
                && !isEmptySlot(value, property.valueType());
    }

    /** So that a suggestion is one that Piccolo would read too. */
    private static List<String> keysOf(Type<?> type) {
        return type.properties().stream()
                .filter(property -> !Vocabulary.isKeelOnly(type, property))
                .map(property -> Vocabulary.keyOf(property))
                .toList();
    }
}

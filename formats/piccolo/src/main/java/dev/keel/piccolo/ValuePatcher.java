package dev.keel.piccolo;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.data.ValueWriter;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Patch;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The reverse of {@link Translator}: changes one of Piccolo's values until it reads as a wanted one, and leaves alone
 * whatever reads right already. The result is read back, so what the format cannot hold is refused and never lost.
 */
final class ValuePatcher {
    private static final ValueWriter WRITER = new ValueWriter(Asset.PATHS);

    private final ProjectFiles files;
    private final TypeRegistry types;
    private final Translator translator;

    ValuePatcher(ProjectFiles files, TypeRegistry types) {
        this.files = files;
        this.types = types;
        translator = new Translator(files, types, new Problems());
    }

    /** The value of nodes in Keel's names, each laid over the one before. */
    Object read(Type<?> type, List<Node> layers, String path) {
        Problems problems = new Problems();
        ValueReader reader = new ValueReader(types, Asset.PATHS, problems);
        Object value = type.create();
        for (Node layer : layers) {
            value = reader.read(layer, type.valueType(), value, path);
        }
        // The edit has been checked as Keel reads it, so these are all that can be wrong here.
        Optional<Problem> error =
                problems.list().stream().filter(Problem::isError).findFirst();
        if (error.isPresent()) {
            throw Unwritable.cannotHold(
                    "a random value or a reference to an object", error.get().path());
        }
        return requireNonNull(value);
    }

    /** One of Piccolo's structs, changed to read as the value. */
    Node patch(Node source, Object wanted, String path) {
        Type<?> type = Type.ofValue(wanted);
        Node patched = struct(source, read(type, List.of(translator.file(source, type)), path), wanted, false);
        Patch lost = Patch.between(read(type, List.of(translator.file(patched, type)), path), wanted);
        if (!lost.isEmpty()) {
            String members =
                    lost.changes().get(0).path().stream().map(Step::toString).collect(Collectors.joining());
            throw Unwritable.cannotHold("this value", path + members);
        }
        return patched;
    }

    /** A vector whose absent keys have the fallback's values, changed to read as the wanted one. */
    Node patchVector(Node source, Vector3f wanted, Vector3f fallback) {
        Type<Vector3f> type = Type.of(Vector3f.class);
        Object had = read(type, List.of(translator.value(source, type.valueType(), fallback)), "");
        return struct(source, had, wanted, false);
    }

    static Node number(Number value) {
        return WRITER.write(value);
    }

    /** A component's slot, changed to read as the value. */
    Node.Mapping patchComponent(Node.Mapping slot, Object wanted, String path) {
        String name = ((Node.Text) slot.get(Vocabulary.TYPE_NAME).orElseThrow()).value();
        Node.Mapping context = mappingAt(slot, Vocabulary.CONTEXT);
        String wrapper = Vocabulary.wrapperOf(name).orElse(null);
        if (wrapper == null) {
            return slot.with(Vocabulary.CONTEXT, patch(context, wanted, path));
        }
        // Keys beside the wrapper count as the component's too, and each stays where it is.
        Node.Mapping inside = mappingAt(context, wrapper);
        Node.Mapping before = (Node.Mapping) Translator.unwrapped(context, name);
        Node.Mapping after = (Node.Mapping) patch(before, wanted, path);
        for (Node.Entry entry : after.entries()) {
            if (context.byKey().containsKey(entry.key()) && !inside.byKey().containsKey(entry.key())) {
                context = context.with(entry.key(), entry.value());
            } else {
                inside = inside.with(entry.key(), entry.value());
            }
        }
        for (String key : before.byKey().keySet()) {
            if (!after.byKey().containsKey(key)) {
                inside = inside.without(key);
                context = context.without(key);
            }
        }
        return slot.with(Vocabulary.CONTEXT, context.with(wrapper, inside));
    }

    /** A slot with nothing in it, which reads as Piccolo's defaults. */
    static Node.Mapping emptySlot(Type<?> type) {
        return Node.Mapping.of(
                new Node.Entry(Vocabulary.TYPE_NAME, new Node.Text(Vocabulary.piccoloName(type.name()), null)),
                new Node.Entry(Vocabulary.CONTEXT, Node.Mapping.of()));
    }

    private static Node.Mapping mappingAt(Node.Mapping parent, String key) {
        return parent.get(key).orElse(null) instanceof Node.Mapping child ? child : Node.Mapping.of();
    }

    /** With {@code whole}, there is no source to go by, so every key is written. */
    private Node struct(@Nullable Node source, @Nullable Object had, Object wanted, boolean whole) {
        Type<?> type = Type.ofValue(wanted);
        Node.Mapping fields = source instanceof Node.Mapping mapping ? mapping : Node.Mapping.of();
        for (Property property : type.properties()) {
            Object before = had == null ? null : property.get(had);
            Object after = property.get(wanted);
            if (property.metadata().isState()
                    || Vocabulary.isKeelOnly(type, property)
                    || (!whole && Values.equal(before, after, property.valueType()))) {
                continue;
            }
            String key = fields.byKey().keySet().stream()
                    .filter(candidate -> Translator.propertyOf(type, candidate).equals(Optional.of(property)))
                    .reduce((first, last) -> last)
                    .orElse(Vocabulary.keyOf(property));
            Node old = fields.get(key).orElse(null);
            Node value = value(old, old == null ? null : before, after, property.valueType());
            fields = value instanceof Node.Null ? fields.without(key) : fields.with(key, value);
        }
        return fields;
    }

    private Node value(@Nullable Node source, @Nullable Object had, @Nullable Object wanted, ValueType type) {
        if (wanted == null) {
            return type.kind() == Kind.REFERENCE ? new Node.Text("", null) : new Node.Null(null);
        }
        return switch (type.kind()) {
            case STRUCT, SLOT -> slotOrStruct(source, had, wanted, type.type());
            case ARRAY, LIST, SET -> list(source, had == null ? List.of() : type.elementsOf(had), wanted, type);
            case REFERENCE -> wanted instanceof Asset asset ? url(asset) : WRITER.write(wanted, type);
            default -> WRITER.write(wanted, type);
        };
    }

    /** Keel forgives the wrong letter case, and Piccolo on Linux does not. */
    private Node url(Asset asset) {
        String path = files.find(asset)
                .map(file -> new Asset(files.root().relativize(file).toString()).path())
                .filter(asset.path()::equalsIgnoreCase)
                .orElse(asset.path());
        return new Node.Text(path, null);
    }

    private Node slotOrStruct(@Nullable Node source, @Nullable Object had, Object wanted, Type<?> declared) {
        Type<?> type = Type.ofValue(wanted);
        boolean same = had != null && Type.ofValue(had) == type;
        if (same && source instanceof Node.Mapping old && !Translator.isEmptySlot(old, declared.valueType())) {
            return old.get(Vocabulary.TYPE_NAME).isEmpty()
                    ? struct(old, had, wanted, false)
                    : old.with(Vocabulary.CONTEXT, struct(mappingAt(old, Vocabulary.CONTEXT), had, wanted, false));
        }
        Node fields = struct(null, null, wanted, true);
        return type == declared ? fields : emptySlot(type).with(Vocabulary.CONTEXT, fields);
    }

    /** Elements that are as they were at both ends stay, and those between are changed, added or removed. */
    private Node list(@Nullable Node source, List<?> had, Object container, ValueType type) {
        List<?> wanted = type.elementsOf(container);
        ValueType element = type.element();
        int sameAtEnd = 0;
        while (sameAtEnd < Math.min(had.size(), wanted.size())
                && Values.equal(
                        had.get(had.size() - 1 - sameAtEnd), wanted.get(wanted.size() - 1 - sameAtEnd), element)) {
            sameAtEnd++;
        }
        List<Node> elements = new ArrayList<>();
        int seen = 0;
        int written = 0;
        for (Node old : source instanceof Node.Sequence list ? list.elements() : List.<Node>of()) {
            if (Translator.isEmptySlot(old, element) || seen >= had.size()) {
                elements.add(old);
                continue;
            }
            if (seen >= had.size() - sameAtEnd) {
                for (; written < wanted.size() - sameAtEnd; written++) {
                    elements.add(value(null, null, wanted.get(written), element));
                }
                elements.add(old);
                written++;
            } else if (written < wanted.size() - sameAtEnd) {
                Object after = wanted.get(written++);
                elements.add(
                        Values.equal(had.get(seen), after, element) ? old : value(old, had.get(seen), after, element));
            }
            seen++;
        }
        for (; written < wanted.size(); written++) {
            elements.add(value(null, null, wanted.get(written), element));
        }
        return new Node.Sequence(elements, source == null ? null : source.location());
    }
}

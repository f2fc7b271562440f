package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Strips from JSON what would change nothing, so that a new file holds only what was set. In doubt it keeps. */
final class Differences {
    private final TypeRegistry types;

    Differences(TypeRegistry types) {
        this.types = types;
    }

    /** What is needed of a node that is laid over a value; empty if none of it is. */
    Optional<Node> from(Spot base, Node node) {
        if (Spot.isRandom(node)) {
            return Optional.of(node);
        } else if (base.isStruct() && node instanceof Node.Mapping fields) {
            return struct(base, fields);
        }
        Problems problems = new Problems();
        Object value = new ValueReader(types, Asset.PATHS, problems).read(node, base.type(), base.value(), "");
        if (problems.list().isEmpty() && Values.equal(value, base.value(), base.type())) {
            return Optional.empty();
        }
        return Optional.of(base.isStruct() || base.type().contents().isEmpty() ? node : elements(base, node));
    }

    private Node elements(Spot container, Node node) {
        Spot fresh = new Spot(container.type().element(), null);
        return switch (container.type().kind()) {
            case ARRAY, LIST, SET ->
                node instanceof Node.Sequence list
                        ? new Node.Sequence(
                                list.elements().stream()
                                        .map(element -> from(fresh, element).orElse(element))
                                        .toList(),
                                null)
                        : node;
            case MAP ->
                node instanceof Node.Mapping map
                        ? Node.Mapping.of(
                                map.entries().stream()
                                        .map(entry -> new Node.Entry(
                                                entry.key(),
                                                from(fresh, entry.value()).orElse(entry.value())))
                                        .toList(),
                                null)
                        : node;
            default -> node;
        };
    }

    private Optional<Node> struct(Spot base, Node.Mapping fields) {
        Type<?> type = fields.get(ValueReader.TYPE_KEY).orElse(null) instanceof Node.Text name
                ? types.find(name.value(), found -> found.isA(base.type().type()))
                        .orElse(null)
                : base.struct();
        boolean same = base.value() != null && base.struct() == type;
        Object start = same ? base.value() : defaultOf(type);
        if (start == null) {
            return Optional.of(fields);
        }
        Spot spot = Spot.of(start);
        List<Node.Entry> kept = new ArrayList<>();
        for (Node.Entry entry : fields.entries()) {
            Optional<Node> needed = spot.struct().findProperty(entry.key()).isPresent()
                    ? from(spot.child(new Step.Member(entry.key())), entry.value())
                    : Optional.of(entry.value());
            needed.ifPresent(value -> kept.add(new Node.Entry(entry.key(), value)));
        }
        if (same && kept.stream().allMatch(entry -> entry.key().equals(ValueReader.TYPE_KEY))) {
            return Optional.empty();
        }
        return Optional.of(asTuple(spot.struct(), fields).orElse(Node.Mapping.of(kept, null)));
    }

    /** Null where there is none to compare with: a record's constructor may refuse zeros. */
    private static @Nullable Object defaultOf(@Nullable Type<?> type) {
        return type == null || type.isAbstract() || type.javaClass().isRecord() ? null : type.create();
    }

    static Optional<Node> asTuple(Type<?> type, Node.Mapping fields) {
        List<Node> elements = type.properties().stream()
                .map(Property::name)
                .flatMap(name -> fields.get(name).stream())
                .toList();
        boolean whole = elements.size() == type.properties().size()
                && elements.size() == fields.entries().size();
        return type.isTuple() && whole ? Optional.of(new Node.Sequence(elements, null)) : Optional.empty();
    }
}

package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Changes the paths of the assets that a value's JSON names. The type says which texts those are. */
record AssetPaths(TypeRegistry types, UnaryOperator<Asset> change) {
    private static final String PICK = "$pick";

    Node in(Node node, ValueType type) {
        if (node instanceof Node.Text path && type.javaClass() == Asset.class) {
            return new Node.Text(change.apply(new Asset(path.value())).path(), path.location());
        } else if (type.kind() == Kind.OPTIONAL) {
            return in(node, type.element());
        } else if (node instanceof Node.Sequence list && !type.contents().isEmpty()) {
            return inEach(list, type.element());
        } else if (!(node instanceof Node.Mapping mapping)) {
            return node;
        } else if (type.kind() != Kind.MAP && mapping.get(PICK).orElse(null) instanceof Node.Sequence choices) {
            return mapping.with(PICK, inEach(choices, type));
        } else {
            return Node.Mapping.of(
                    mapping.entries().stream()
                            .map(entry -> typeOf(entry.key(), mapping, type)
                                    .map(known -> new Node.Entry(entry.key(), in(entry.value(), known)))
                                    .orElse(entry))
                            .toList(),
                    mapping.location());
        }
    }

    private Node inEach(Node.Sequence list, ValueType type) {
        return new Node.Sequence(
                list.elements().stream().map(element -> in(element, type)).toList(), list.location());
    }

    private Optional<ValueType> typeOf(String key, Node.Mapping owner, ValueType type) {
        if (type.kind() != Kind.STRUCT && type.kind() != Kind.SLOT) {
            return type.kind() == Kind.MAP ? Optional.of(type.element()) : Optional.empty();
        }
        Optional<Type<?>> struct = owner.get(ValueReader.TYPE_KEY).orElse(null) instanceof Node.Text name
                ? types.find(name.value(), found -> found.isA(type.type()))
                : Optional.of(type.type());
        return struct.flatMap(known -> known.findProperty(key)).map(Property::valueType);
    }
}

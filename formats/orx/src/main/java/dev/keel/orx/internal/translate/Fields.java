package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object. What is empty, or false, is left out. */
final class Fields {
    private final List<Node.Entry> entries = new ArrayList<>();

    Fields put(String key, Node value) {
        entries.add(new Node.Entry(key, value));
        return this;
    }

    Fields put(String key, Optional<? extends Node> value) {
        return value.map(node -> put(key, node)).orElse(this);
    }

    Fields put(String key, Fields value) {
        return put(key, value.ifAny());
    }

    Fields put(String key, List<? extends Node> elements) {
        return elements.isEmpty() ? this : put(key, Nodes.list(elements));
    }

    Fields put(String key, String text) {
        return put(key, Nodes.text(text));
    }

    Fields put(String key, double number) {
        return put(key, Nodes.number(number));
    }

    Fields putIf(String key, boolean flag) {
        return flag ? put(key, Nodes.flag(true)) : this;
    }

    /** Gives a place to each value within that has none, so that one which is refused has a line to point to. */
    Fields placing(@Nullable Location location) {
        entries.replaceAll(entry -> placed(entry, location));
        return this;
    }

    private static Node.Entry placed(Node.Entry entry, @Nullable Location around) {
        return new Node.Entry(entry.key(), placed(entry.value(), around), entry.location());
    }

    private static Node placed(Node node, @Nullable Location around) {
        Location at = node.location() == null ? around : node.location();
        if (node instanceof Node.Mapping mapping) {
            return Node.Mapping.of(
                    mapping.entries().stream().map(entry -> placed(entry, at)).toList(), at);
        } else if (node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.elements().stream().map(element -> placed(element, at)).toList(), at);
        } else if (node instanceof Node.Numeral number) {
            return new Node.Numeral(number.spelling(), at);
        }
        return node instanceof Node.Text text ? new Node.Text(text.value(), at) : node;
    }

    Optional<Node> ifAny() {
        return entries.isEmpty() ? Optional.empty() : always();
    }

    Optional<Node> always() {
        return Optional.of(node());
    }

    Node.Mapping node() {
        return at(null);
    }

    Node.Mapping at(@Nullable Location location) {
        return Node.Mapping.of(entries, location);
    }
}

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

    /** Gives a place to each of its mappings that has none, so that a value refused in play has a line to point to. */
    Fields placing(@Nullable Location location) {
        entries.replaceAll(entry -> entry.value() instanceof Node.Mapping mapping && mapping.location() == null
                ? new Node.Entry(entry.key(), Node.Mapping.of(mapping.entries(), location))
                : entry);
        return this;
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

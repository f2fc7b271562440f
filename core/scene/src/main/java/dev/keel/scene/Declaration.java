package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One object as a file writes it, or the top of a scene, open to change until {@link #build} gives its tree. */
final class Declaration {
    static final String COMPONENTS = "components";
    static final String CHILDREN = "children";

    /** A new key goes before the first of these that comes after it. */
    private static final List<String> ORDER = List.of(
            "name",
            "override",
            "id",
            "prefab",
            "removed",
            "parent",
            "owner",
            "up",
            "gravity",
            "player",
            "clocks",
            "singletons",
            COMPONENTS,
            CHILDREN,
            ScenePlanner.OBJECTS);

    final Node.Mapping source;
    private final String listKey;
    private final List<Declaration> children = new ArrayList<>();
    private Node.Mapping fields;
    private @Nullable Declaration parent;

    /** {@code listKey} is the key of its children. */
    Declaration(Node.Mapping source, String listKey) {
        this.source = source;
        this.listKey = listKey;
        fields = source;
        for (Node child : sourceChildren()) {
            if (child instanceof Node.Mapping object) {
                add(new Declaration(object, CHILDREN));
            }
        }
    }

    /** Its location is an object of its own, by which the next edit knows it. */
    static Declaration newIn(Asset file) {
        return new Declaration(Node.Mapping.of(List.of(), Location.of(file.path())), CHILDREN);
    }

    private List<Node> sourceChildren() {
        return source.get(listKey).orElse(null) instanceof Node.Sequence list ? list.elements() : List.of();
    }

    @Nullable
    Declaration parent() {
        return parent;
    }

    List<Declaration> children() {
        return List.copyOf(children);
    }

    void forEach(Consumer<Declaration> action) {
        action.accept(this);
        children.forEach(child -> child.forEach(action));
    }

    /** Its keys, of which the children are as they were read. */
    Node.Mapping fields() {
        return fields;
    }

    Optional<String> text(String key) {
        return fields.get(key).orElse(null) instanceof Node.Text text ? Optional.of(text.value()) : Optional.empty();
    }

    Declaration put(String key, String text) {
        return put(key, new Node.Text(text, null));
    }

    /** Null removes the key. */
    Declaration put(String key, @Nullable Node value) {
        fields = value == null ? fields.without(key) : inOrder(fields, key, value);
        return this;
    }

    private static Node.Mapping inOrder(Node.Mapping fields, String key, Node value) {
        if (fields.byKey().containsKey(key)) {
            return fields.with(key, value);
        }
        List<Node.Entry> entries = new ArrayList<>(fields.entries());
        int position = IntStream.range(0, entries.size())
                .filter(i -> ORDER.indexOf(entries.get(i).key()) > ORDER.indexOf(key))
                .findFirst()
                .orElse(entries.size());
        entries.add(position, new Node.Entry(key, value));
        return Node.Mapping.of(entries, fields.location());
    }

    /** Makes it the last child, unless it is a child already. */
    void add(Declaration child) {
        if (!equals(child.parent)) {
            child.detach();
            child.parent = this;
            children.add(child);
        }
    }

    void detach() {
        if (parent != null) {
            parent.children.remove(this);
            parent = null;
        }
    }

    /** Removes an override that no longer changes anything, and then any that held only this one. */
    void dropIfIdle() {
        Declaration above = parent;
        if (above != null
                && children.isEmpty()
                && text("override").isPresent()
                && fields.without("override").without(CHILDREN).entries().isEmpty()) {
            detach();
            above.dropIfIdle();
        }
    }

    @SuppressWarnings("ReferenceEquality") // What was not edited stays the same node.
    Node.Mapping build() {
        List<Node> old = sourceChildren();
        List<Node> built = children.stream().<Node>map(Declaration::build).toList();
        if (built.size() == old.size() && IntStream.range(0, old.size()).allMatch(i -> built.get(i) == old.get(i))) {
            return fields;
        }
        Location location = source.get(listKey).map(Node::location).orElse(null);
        return built.isEmpty() && listKey.equals(CHILDREN)
                ? fields.without(listKey)
                : inOrder(fields, listKey, new Node.Sequence(built, location));
    }
}

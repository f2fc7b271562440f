package dev.keel.ecs;

import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.reflect.Names;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Names and parents, by entity index. An entity that has never had either costs nothing here. Nothing recurses. */
final class Tree {
    /** How a path writes an entity that has no name. */
    private static final Pattern UNNAMED = Pattern.compile("#[0-9]{1,9}");

    private final EntityTable entities;
    private final Node top = new Node(Node.TOP);
    private @Nullable Node[] nodes = {};

    Tree(EntityTable entities) {
        this.entities = entities;
    }

    @Nullable
    String name(int index) {
        Node node = find(index);
        return node == null ? null : node.name;
    }

    void setName(int index, @Nullable String name) {
        if (!Objects.equals(name, name(index))) {
            node(index).rename(name);
        }
    }

    @Nullable
    Entity parent(int index) {
        int parent = parentIndex(index);
        return parent == Node.TOP ? null : entities.entity(parent);
    }

    /** Says whether the parent is a different one. */
    boolean setParent(int index, int parent) {
        if (parent == parentIndex(index)) {
            return false;
        }
        if (parent == index || (hasChildren(index) && isBelow(parent, index))) {
            throw new IllegalArgumentException(
                    "%s cannot be the parent of %s, which would then be its own ancestor. Fix: choose a parent from outside its tree"
                            .formatted(label(parent), label(index)));
        }
        node(index).moveTo(parent == Node.TOP ? top : node(parent));
        return true;
    }

    boolean hasChildren(int index) {
        Node node = find(index);
        return node != null && !node.children().isEmpty();
    }

    List<Entity> children(int index) {
        Node node = find(index);
        return node == null
                ? List.of()
                : node.children().stream()
                        .map(child -> entities.entity(child.index))
                        .toList();
    }

    /** Any children still there move to the top. */
    void remove(int index) {
        Node node = find(index);
        if (node != null) {
            List.copyOf(node.children()).forEach(child -> child.moveTo(top));
            node.moveTo(null);
            nodes[index] = null;
        }
    }

    String pathOf(int index) {
        Deque<String> names = new ArrayDeque<>();
        for (int at = index; at != Node.TOP; at = parentIndex(at)) {
            Node node = find(at);
            names.push(
                    node == null || node.name == null
                            ? "#" + at
                            : new ObjectName(node.name, node.indexAmongNamesakes()).toString());
        }
        return String.join("/", names);
    }

    Optional<Entity> find(List<ObjectName> path) {
        int at = Node.TOP;
        for (ObjectName step : path) {
            at = child(at, step);
            if (at == Node.TOP) {
                break;
            }
        }
        return at == Node.TOP ? Optional.empty() : Optional.of(entities.entity(at));
    }

    Entity resolve(List<ObjectName> path) {
        if (path.isEmpty()) {
            throw new PathException("the path names no object");
        }
        int at = Node.TOP;
        for (int i = 0; i < path.size(); i++) {
            int child = child(at, path.get(i));
            if (child == Node.TOP) {
                String walked =
                        path.stream().limit(i + 1L).map(ObjectName::toString).collect(Collectors.joining("/"));
                throw new PathException(missing(at, path.get(i)).in(walked));
            }
            at = child;
        }
        return entities.entity(at);
    }

    private Problem missing(int parent, ObjectName step) {
        Map<String, Namesakes> siblings = (parent == Node.TOP ? top : node(parent)).childrenByName();
        Namesakes namesakes = siblings.get(step.name());
        String where = parent == Node.TOP ? "at the top of the world" : "under " + label(parent);
        if (namesakes == null) {
            return Problem.error("there is no object named '" + step.name() + "' " + where)
                    .withFix(suggest(step.name(), siblings.keySet()));
        }
        return Problem.error("the objects named '" + step.name() + "' " + where + " number only " + namesakes.size())
                .withFix("use an index from 0 to " + (namesakes.size() - 1));
    }

    /** An object of exactly this name elsewhere, else a sibling; either as a path must write it. */
    private String suggest(String name, Set<String> siblings) {
        for (Node node : nodes) {
            if (node != null && name.equals(node.name)) {
                return "did you mean '" + pathOf(node.index) + "'?";
            }
        }
        return Names.suggest(
                name,
                siblings.stream()
                        .map(sibling -> new ObjectName(sibling, 0).toString())
                        .toList());
    }

    /** {@link Node#TOP} if there is none. */
    private int child(int parent, ObjectName step) {
        Node node = parent == Node.TOP ? top : find(parent);
        Namesakes namesakes = node == null ? null : node.childrenByName().get(step.name());
        if (namesakes != null) {
            return step.index() >= 0 && step.index() < namesakes.size() ? namesakes.get(step.index()).index : Node.TOP;
        }
        if (step.index() == 0 && UNNAMED.matcher(step.name()).matches()) {
            int index = Integer.parseInt(step.name().substring(1));
            if (entities.isAlive(index) && name(index) == null && parentIndex(index) == parent) {
                return index;
            }
        }
        return Node.TOP;
    }

    private boolean isBelow(int index, int ancestor) {
        int at = index;
        while (at != Node.TOP && at != ancestor) {
            at = parentIndex(at);
        }
        return at == ancestor;
    }

    private String label(int index) {
        return Objects.requireNonNullElse(name(index), entities.entity(index).toString());
    }

    private int parentIndex(int index) {
        Node node = find(index);
        return node == null || node.parent == null ? Node.TOP : node.parent.index;
    }

    private @Nullable Node find(int index) {
        return index < nodes.length ? nodes[index] : null;
    }

    private Node node(int index) {
        Node node = find(index);
        if (node == null) {
            if (index >= nodes.length) {
                nodes = Arrays.copyOf(nodes, index + index / 2 + 16);
            }
            node = new Node(index);
            node.moveTo(top);
            nodes[index] = node;
        }
        return node;
    }
}

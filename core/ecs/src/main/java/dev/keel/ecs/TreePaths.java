package dev.keel.ecs;

import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.reflect.Names;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes an entity's place in the {@link Tree} as a path of names, and follows such paths. */
final class TreePaths {
    /** How a path writes an entity that has no name. */
    private static final Pattern UNNAMED = Pattern.compile("#[0-9]{1,9}");

    private final EntityTable entities;
    private final Tree tree;

    TreePaths(EntityTable entities, Tree tree) {
        this.entities = entities;
        this.tree = tree;
    }

    String pathOf(int index) {
        Deque<String> names = new ArrayDeque<>();
        for (int at = index; at != Node.TOP; at = tree.parentIndex(at)) {
            Node node = tree.find(at);
            names.push(
                    node == null || node.name == null
                            ? unnamed(at).toString()
                            : new ObjectName(node.name, node.indexAmongNamesakes()).toString());
        }
        return String.join("/", names);
    }

    /** It comes after any siblings that have taken its index for their name. */
    private ObjectName unnamed(int index) {
        Namesakes namesakes =
                tree.node(tree.parentIndex(index)).childrenByName().get("#" + index);
        return new ObjectName("#" + index, namesakes == null ? 0 : namesakes.size());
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
        Map<String, Namesakes> siblings = tree.node(parent).childrenByName();
        Namesakes namesakes = siblings.get(step.name());
        String where = parent == Node.TOP ? "at the top of the world" : "under " + tree.label(parent);
        if (namesakes == null) {
            return Problem.error("there is no object named '" + step.name() + "' " + where)
                    .withFix(suggest(step.name(), siblings.keySet()));
        }
        return Problem.error("the objects named '" + step.name() + "' " + where + " number only " + namesakes.size())
                .withFix("use an index from 0 to " + (namesakes.size() - 1));
    }

    /** An object of exactly this name elsewhere, else a sibling; either as a path must write it. */
    private String suggest(String name, Set<String> siblings) {
        for (Node node : tree.nodes) {
            if (node != null && name.equals(node.name)) {
                return Names.didYouMean(pathOf(node.index));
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
        Node node = tree.find(parent);
        Namesakes namesakes = node == null ? null : node.childrenByName().get(step.name());
        int named = namesakes == null ? 0 : namesakes.size();
        if (namesakes != null && step.index() >= 0 && step.index() < named) {
            return namesakes.get(step.index()).index;
        }
        if (step.index() == named && UNNAMED.matcher(step.name()).matches()) {
            int index = Integer.parseInt(step.name().substring(1));
            if (entities.isAlive(index) && tree.name(index) == null && tree.parentIndex(index) == parent) {
                return index;
            }
        }
        return Node.TOP;
    }
}

package dev.keel.ecs;

import dev.keel.ecs.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Names, parents and owners, by entity index; {@link Node#TOP} stands for nobody. An entity that has never had any of
 * them costs nothing here. Nothing recurses.
 */
final class Tree {
    @Nullable
    Node[] nodes = {};

    private final EntityTable entities;
    private Node top = new Node(Node.TOP);

    Tree(EntityTable entities) {
        this.entities = entities;
    }

    void clear() {
        nodes = new Node[0];
        top = new Node(Node.TOP);
    }

    boolean contains(int index) {
        return find(index) != null;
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

    String label(int index) {
        return Objects.requireNonNullElse(name(index), entities.entity(index).toString());
    }

    int parentIndex(int index) {
        Node node = find(index);
        return node == null || node.parent == null ? Node.TOP : node.parent.index;
    }

    void setParent(int index, int parent) {
        Node node = node(index);
        if (parent == index || (!node.children().isEmpty() && leadsTo(parent, this::parentIndex, index))) {
            throw new IllegalArgumentException(
                    "%s cannot be the parent of %s, which would then be its own ancestor. Fix: choose a parent from outside its tree"
                            .formatted(label(parent), label(index)));
        }
        if (node.owner == null) {
            refuseOwnerCycle(node, parent);
        }
        node.moveTo(node(parent));
    }

    List<Entity> children(int index) {
        Node node = find(index);
        return node == null
                ? List.of()
                : node.children().stream()
                        .map(child -> entities.entity(child.index))
                        .toList();
    }

    /** Whether its owner was set, rather than being whoever its parent is. */
    boolean hasOwnOwner(int index) {
        Node node = find(index);
        return node != null && node.owner != null;
    }

    int ownerIndex(int index) {
        Node node = find(index);
        return node == null || node.owner == null ? parentIndex(index) : node.owner.index;
    }

    void setOwner(int index, int owner) {
        Node node = node(index);
        refuseOwnerCycle(node, owner);
        node.giveTo(node(owner));
    }

    void resetOwner(int index) {
        if (hasOwnOwner(index)) {
            refuseOwnerCycle(node(index), parentIndex(index));
            node(index).giveTo(null);
        }
    }

    /** Those that die with it directly: its children that have no other owner, then those given to it. */
    List<Integer> owned(int index) {
        Node node = find(index);
        if (node == null) {
            return List.of();
        }
        List<Integer> owned = new ArrayList<>();
        for (Node child : node.children()) {
            if (child.owner == null) {
                owned.add(child.index);
            }
        }
        node.given().forEach(given -> owned.add(given.index));
        return owned;
    }

    /** Any children still there move to the top. */
    void remove(int index) {
        Node node = find(index);
        if (node != null) {
            List.copyOf(node.children()).forEach(child -> child.moveTo(top));
            List.copyOf(node.given()).forEach(given -> given.giveTo(top));
            node.moveTo(null);
            node.giveTo(null);
            nodes[index] = null;
        }
    }

    private void refuseOwnerCycle(Node node, int owner) {
        boolean mayOwn = !node.children().isEmpty() || !node.given().isEmpty();
        if (owner == node.index || (mayOwn && leadsTo(owner, this::ownerIndex, node.index))) {
            throw new IllegalArgumentException(
                    "%s cannot be the owner of %s, which would then own itself. Fix: choose an owner that it does not own"
                            .formatted(label(owner), label(node.index)));
        }
    }

    private static boolean leadsTo(int from, IntUnaryOperator up, int target) {
        int at = from;
        while (at != Node.TOP && at != target) {
            at = up.applyAsInt(at);
        }
        return at == target;
    }

    @Nullable
    Node find(int index) {
        if (index == Node.TOP) {
            return top;
        }
        return index < nodes.length ? nodes[index] : null;
    }

    Node node(int index) {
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

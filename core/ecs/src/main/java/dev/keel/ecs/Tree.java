package dev.keel.ecs;

import dev.keel.ecs.internal.storage.EntityTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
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
        if (leadsTo(parent, this::parentIndex, node, below -> below.children().iterator())) {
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

    List<Integer> owned(int index) {
        Node node = find(index);
        if (node == null) {
            return List.of();
        }
        List<Integer> owned = new ArrayList<>();
        node.owned().forEachRemaining(each -> owned.add(each.index));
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
        if (leadsTo(owner, this::ownerIndex, node, Node::owned)) {
            throw new IllegalArgumentException(
                    "%s cannot be the owner of %s, which would then own itself. Fix: choose an owner that it does not own"
                            .formatted(label(owner), label(node.index)));
        }
    }

    /**
     * Whether going up from an entity reaches a node. The way cannot be longer than what is below that node, so counting
     * this meanwhile keeps the cost to the smaller of the two, in whatever order a deep tree is built.
     */
    private static boolean leadsTo(int from, IntUnaryOperator up, Node target, Function<Node, Iterator<Node>> down) {
        if (from == target.index
                || (target.children().isEmpty() && target.given().isEmpty())) {
            return from == target.index;
        }
        Deque<Iterator<Node>> uncounted = new ArrayDeque<>(List.of(down.apply(target)));
        int at = from;
        while (at != Node.TOP && at != target.index && !uncounted.isEmpty()) {
            if (uncounted.element().hasNext()) {
                uncounted.push(down.apply(uncounted.element().next()));
                at = up.applyAsInt(at);
            } else {
                uncounted.pop();
            }
        }
        return at == target.index;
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

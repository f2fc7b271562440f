package dev.keel.ecs;

import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity's place in the {@link Tree}, or the top of that tree. */
final class Node {
    static final int TOP = -1;

    final int index;

    @Nullable
    String name;

    @Nullable
    Node parent;

    /** Null while its owner is whoever its parent is. */
    @Nullable
    Node owner;

    /** Where it is among its {@link Namesakes}. */
    int slot;

    // Made on demand: most nodes have no children.
    private @Nullable Set<Node> children;
    private @Nullable Map<String, Namesakes> childrenByName;
    private @Nullable Set<Node> given;

    Node(int index) {
        this.index = index;
    }

    Collection<Node> children() {
        return children == null ? List.of() : children;
    }

    Map<String, Namesakes> childrenByName() {
        return childrenByName == null ? Map.of() : childrenByName;
    }

    void moveTo(@Nullable Node newParent) {
        leaveNamesakes();
        if (parent != null) {
            parent.children().remove(this);
        }
        parent = newParent;
        if (newParent != null) {
            if (newParent.children == null) {
                newParent.children = new LinkedHashSet<>();
            }
            newParent.children.add(this);
        }
        joinNamesakes();
    }

    /** The nodes whose owner was set to this one. */
    Collection<Node> given() {
        return given == null ? List.of() : given;
    }

    /** Those that die with it directly: its children that have no other owner, then those given to it. */
    Iterator<Node> owned() {
        return Stream.concat(children().stream().filter(child -> child.owner == null), given().stream())
                .iterator();
    }

    void giveTo(@Nullable Node newOwner) {
        if (owner != null) {
            owner.given().remove(this);
        }
        owner = newOwner;
        if (newOwner != null) {
            if (newOwner.given == null) {
                newOwner.given = new LinkedHashSet<>();
            }
            newOwner.given.add(this);
        }
    }

    void rename(@Nullable String newName) {
        leaveNamesakes();
        name = newName;
        joinNamesakes();
    }

    /** Which of the siblings with its name it is. */
    int indexAmongNamesakes() {
        Namesakes namesakes = namesakes();
        return namesakes == null ? 0 : namesakes.indexOf(this);
    }

    private @Nullable Namesakes namesakes() {
        return parent == null || name == null ? null : parent.childrenByName().get(name);
    }

    private void joinNamesakes() {
        if (parent != null && name != null) {
            if (parent.childrenByName == null) {
                parent.childrenByName = new LinkedHashMap<>();
            }
            parent.childrenByName.computeIfAbsent(name, key -> new Namesakes()).add(this);
        }
    }

    private void leaveNamesakes() {
        Namesakes namesakes = namesakes();
        if (parent != null && namesakes != null) {
            namesakes.remove(this);
            if (namesakes.size() == 0) {
                parent.childrenByName().remove(name);
            }
        }
    }
}

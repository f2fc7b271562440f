package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.analysis.Constructors;
import dev.keel.ecs.internal.analysis.Findings;
import dev.keel.ecs.internal.analysis.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a generated loop builds one component parameter, and what it stores of it afterwards. */
final class Binding {
    /** Before JDK 19, escape analysis cannot remove an object that another one refers to. */
    private static final boolean REMOVES_NESTED_OBJECTS = Runtime.version().feature() >= 19;

    private final int parameter;
    private final Place root;
    private final boolean writable;
    private final boolean maySpill;
    private final Set<Place> loaded = new HashSet<>();
    private final Set<Class<?>> constructed = new HashSet<>();
    private final boolean keepsIdentity;
    private final @Nullable String reasonToReuse;

    Binding(int parameter, Place root, boolean writable, Findings findings, Constructors constructors) {
        this.parameter = parameter;
        this.root = root;
        this.writable = writable;
        maySpill = writable && root.all().anyMatch(Place::isReplaceable);
        // A spilled component is kept whole, so all of it must be there.
        load(root, maySpill);
        List<Place> structs = root.all().filter(place -> !place.isLeaf()).toList();
        for (Place place : structs) {
            Class<?> type = place.struct().type();
            boolean flat = place.children().stream()
                    .allMatch(child -> child.isLeaf() && !child.leaf().mutable());
            if (type.isRecord() || ((flat || REMOVES_NESTED_OBJECTS) && constructors.onlySetsDefaults(type))) {
                constructed.add(type);
            }
        }
        keepsIdentity = structs.stream().anyMatch(place -> place.escapes() || place.isReplaceable());
        reasonToReuse = keepsIdentity || root.struct().type().isRecord() ? null : reasonToReuse(structs, findings);
    }

    private @Nullable String reasonToReuse(List<Place> structs, Findings findings) {
        if (!REMOVES_NESTED_OBJECTS && structs.stream().filter(this::isLoaded).count() > 1) {
            return "the body uses an object inside it, which only JDK 19 and later can remove";
        }
        // On JDK 17 the JIT removes a blank object as well as a constructed one; on 25 it no longer vectorises.
        for (Place struct : structs) {
            if (REMOVES_NESTED_OBJECTS && isLoaded(struct) && !isConstructed(struct)) {
                return "an initialiser of " + struct.path()
                        + " is more than a constant, an empty container, a small array or an object of those;"
                        + " set that field where you spawn the component instead";
            }
        }
        return findings.inliningObstacle();
    }

    private void load(Place place, boolean whole) {
        loaded.add(place);
        // A record's constructor may look at any of its arguments.
        boolean allInside = whole || (!place.isLeaf() && place.struct().type().isRecord());
        for (Place child : place.children()) {
            if (allInside || child.isUsed()) {
                load(child, allInside);
            }
        }
    }

    int parameter() {
        return parameter;
    }

    Place root() {
        return root;
    }

    boolean isLoaded(Place place) {
        return loaded.contains(place);
    }

    /** Whether a struct is made by its constructor, rather than allocated blank. */
    boolean isConstructed(Place struct) {
        return constructed.contains(struct.struct().type());
    }

    /** Whether the body must be given a copy of a leaf's value, rather than the stored value to look at. */
    boolean isCopied(Place leaf) {
        return leaf.leaf().mutable() && (leaf.isWritten() || leaf.escapes());
    }

    /** Whether a leaf, or any leaf inside a struct, is stored after the body. */
    boolean isStored(Place place) {
        return writable && place.all().anyMatch(inner -> inner.isWritten() || inner.escapes());
    }

    /**
     * Whether a stored leaf is first compared with what was loaded. Where the JIT can see that nothing writes it, the
     * comparison folds away and takes the load and the store with it.
     */
    boolean isCompared(Place leaf) {
        return isStored(leaf) && !leaf.isWritten() && !leaf.leaf().mutable();
    }

    boolean maySpill() {
        return maySpill;
    }

    /** Whether each entity needs objects of its own, because the body may keep or replace them. */
    boolean keepsIdentity() {
        return keepsIdentity;
    }

    /** Whether one object stands for every entity in turn, because fresh ones would really be allocated. */
    boolean reused() {
        return reasonToReuse != null;
    }

    @Nullable
    String reasonToReuse() {
        return reasonToReuse;
    }
}

package dev.keel.scene;

import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object of a {@link Blueprint}, or the top that holds them all. */
final class BakedObject implements Branch<BakedObject> {
    /**
     * A part as the files have it.
     *
     * @param text equal for parts that are written alike, wherever in their files
     */
    record Planned(PartPlan plan, Type<?> type, String text, boolean hasLinks, boolean hasDraws) {}

    private static final Object[] NO_PARTS = {};

    final @Nullable BakedObject parent;
    final ObjectPlan.Traits traits;

    /** Whether it or an ancestor was removed. It then only ends the routes that led to it. */
    final boolean gone;

    /** Whether it and all its ancestors are. */
    final boolean enabled;

    /** Each is a value, or the {@link PartPlan} of one that must be read at each creation. */
    Object[] parts = NO_PARTS;

    /** Only a {@link Baker#version} has them. */
    List<Planned> plans = List.of();

    /** The classes of the parts that it will have because others require them. */
    List<Class<?>> requiredParts = List.of();

    /** With whom it dies, if that is an object of the blueprint. */
    @Nullable
    BakedObject owner;

    /** With whom it dies, if only a world can tell. */
    @Nullable
    Address outsideOwner;

    List<BakedObject> children = List.of();

    /** For a prefab's object: the parts that every instance starts with, as last made. */
    Creation.@Nullable Start start;

    /** Its place in the order of spawning. */
    int position = -1;

    private @Nullable ChildNames childNames;

    BakedObject(@Nullable BakedObject parent, ObjectPlan.Traits traits) {
        this.parent = parent;
        this.traits = traits;
        gone = traits.removed() || (parent != null && parent.gone);
        enabled = traits.enabled() && (parent == null || parent.enabled);
        owner = parent == null || parent.isTop() ? null : parent;
    }

    BakedObject ancestor(int levels) {
        return levels == 0 || parent == null ? this : parent.ancestor(levels - 1);
    }

    boolean isTop() {
        return parent == null;
    }

    boolean has(Class<?> part) {
        for (Object own : parts) {
            Type<?> type = own instanceof PartPlan plan ? plan.type() : Type.ofValue(own);
            if (type != null && part.isAssignableFrom(type.javaClass())) {
                return true;
            }
        }
        return requiredParts.stream().anyMatch(part::isAssignableFrom);
    }

    String path() {
        String above = parent == null ? "" : parent.path();
        String name = traits.name();
        return name == null ? above : PartPlanner.pathOf(above, new ObjectName(name, 0).toString());
    }

    String pathOf(PartPlan part) {
        return PartPlanner.pathOf(path(), part.name());
    }

    @Override
    public @Nullable BakedObject child(int position) {
        return position >= 0 && position < children.size() ? children.get(position) : null;
    }

    @Override
    public int positionOf(ObjectName name) {
        return names().positionOf(name);
    }

    @Override
    public String suggestChild(String name) {
        return names().suggest(name);
    }

    ChildNames names() {
        if (childNames == null) {
            childNames = new ChildNames(children, child -> child.gone ? null : child.traits.name());
        }
        return childNames;
    }

    @Override
    public @Nullable IdScope prefabIds() {
        return traits.prefabIds();
    }

    @Override
    public int serial() {
        return traits.serial();
    }
}

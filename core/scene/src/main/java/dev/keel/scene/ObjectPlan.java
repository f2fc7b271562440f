package dev.keel.scene;

import dev.keel.reflect.Location;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An object with its prefabs and overrides worked in, before any value is read. A prefab's is shared by its instances. */
final class ObjectPlan {
    static final ObjectPlan EMPTY = new ObjectPlan(Traits.NONE, List.of(), List.of());

    /**
     * All but its parts and children.
     *
     * @param serial see {@link Branch#serial}
     * @param owner null for its parent; a layer that holds JSON's null for nobody
     * @param parent null for the object that it is listed under
     * @param removed a removed child keeps its place, for the routes of ids
     */
    record Traits(
            int serial,
            @Nullable Location location,
            @Nullable String name,
            @Nullable Asset prefab,
            @Nullable IdScope prefabIds,
            PartPlan.@Nullable Layer owner,
            PartPlan.@Nullable Layer parent,
            boolean enabled,
            boolean removed) {
        static final Traits NONE = new Traits(0, null, null, null, null, null, null, true, false);
    }

    final Traits traits;
    final List<PartPlan> parts;
    final List<ObjectPlan> children;
    final Extent extent;

    private @Nullable ChildNames childNames;

    ObjectPlan(Traits traits, List<PartPlan> parts, List<ObjectPlan> children) {
        this.traits = traits;
        this.parts = parts;
        this.children = children;
        long weight = 0;
        for (PartPlan part : parts) {
            for (PartPlan.Layer layer : part.layers()) {
                weight += layer.weight();
            }
        }
        Extent total = new Extent(1, weight, 1);
        for (ObjectPlan child : children) {
            total = total.withChild(child.extent);
        }
        extent = total;
    }

    ChildNames childNames() {
        if (childNames == null) {
            childNames = new ChildNames(children, child -> child.traits.removed() ? null : child.traits.name());
        }
        return childNames;
    }

    /** It and its descendants in the order they are spawned. */
    void forEachObject(Consumer<ObjectPlan> action) {
        if (!traits.removed()) {
            action.accept(this);
            children.forEach(child -> child.forEachObject(action));
        }
    }
}

package dev.keel.scene;

import dev.keel.reflect.Location;
import dev.keel.reflect.ObjectName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An object while one file's changes are laid over what it inherits. Only the children that it changes are copied. */
final class Draft implements Branch<Draft> {
    final IdScope fileIds;
    final @Nullable Draft parent;
    final int depth;

    @Nullable
    Location location;

    @Nullable
    String name;

    PartPlan.@Nullable Layer owner;
    PartPlan.@Nullable Layer follows;
    boolean enabled = true;
    boolean removed;
    List<PartPlan> parts = List.of();

    private final Supplier<String> rootPath;
    private final int position;
    private final int serial;
    private @Nullable Asset prefab;
    private @Nullable IdScope prefabIds;
    private ObjectPlan inherited = ObjectPlan.EMPTY;
    private Map<Integer, Draft> changed = Map.of();
    private List<ObjectPlan> added = List.of();
    private Extent addedExtent = Extent.NONE;

    private Draft(IdScope fileIds, Supplier<String> rootPath, @Nullable Draft parent, int position, int serial) {
        this.fileIds = fileIds;
        this.rootPath = rootPath;
        this.parent = parent;
        this.position = position;
        this.serial = serial;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    /** The root of a file. Its problems are worded with the path of the object that first named the file. */
    static Draft root(Supplier<String> path) {
        return new Draft(new IdScope(), path, null, 0, 0);
    }

    /** The next child of its own, which is {@link #add}ed when it is complete. */
    Draft newChild(int serial) {
        return newChild(inherited.children.size() + added.size(), serial);
    }

    Draft newChild(int position, int serial) {
        return new Draft(fileIds, rootPath, this, position, serial);
    }

    void add(ObjectPlan child) {
        addedExtent = addedExtent.withChild(child.extent).checked(location);
        if (added.isEmpty()) {
            added = new ArrayList<>();
        }
        added.add(child);
    }

    /** Makes it an instance of a prefab, in place of whatever it was. */
    void startFrom(Asset file, ObjectPlan plan) {
        inherit(plan);
        prefab = file;
        if (parent == null) {
            fileIds.inherit(prefabIds);
        }
    }

    private void inherit(ObjectPlan plan) {
        inherited = plan;
        name = name != null ? name : plan.traits.name();
        prefab = plan.traits.prefab();
        prefabIds = plan.traits.prefabIds();
        owner = plan.traits.owner();
        follows = plan.traits.parent();
        enabled = plan.traits.enabled();
        parts = plan.parts;
        changed = Map.of();
        added = List.of();
    }

    ObjectPlan finish() {
        List<ObjectPlan> children = inherited.children;
        if (!changed.isEmpty() || !added.isEmpty()) {
            List<ObjectPlan> own = new ArrayList<>(children);
            changed.forEach((at, child) -> own.set(at, child.finish()));
            own.addAll(added);
            children = own;
        }
        IdScope ids = parent == null ? fileIds : prefabIds;
        ObjectPlan plan = new ObjectPlan(
                new ObjectPlan.Traits(serial, location, name, prefab, ids, owner, follows, enabled, removed),
                parts,
                children);
        plan.extent.checked(location);
        return plan;
    }

    IdScope.Route route(@Nullable Location declaredAt) {
        Integer[] positions = new Integer[depth];
        for (Draft at = this; at.parent != null; at = at.parent) {
            positions[at.depth - 1] = at.position;
        }
        return new IdScope.Route(List.of(positions), serial, declaredAt);
    }

    String path() {
        if (parent == null) {
            return rootPath.get();
        }
        String above = parent.path();
        return name == null ? above : (above.isEmpty() ? "" : above + "/") + new ObjectName(name, 0);
    }

    boolean inheritsChildren() {
        return !inherited.children.isEmpty();
    }

    /** An inherited child, ready to be changed. */
    @Override
    public @Nullable Draft child(int position) {
        if (position < 0 || position >= inherited.children.size()) {
            return null;
        }
        if (changed.isEmpty()) {
            changed = new HashMap<>();
        }
        return changed.computeIfAbsent(position, unused -> {
            ObjectPlan plan = inherited.children.get(position);
            Draft child = newChild(position, plan.traits.serial());
            child.inherit(plan);
            child.location = plan.traits.location();
            child.removed = plan.traits.removed();
            return child;
        });
    }

    /** By the names that the prefab has, whatever this file renames or removes. */
    @Override
    public int positionOf(ObjectName name) {
        return inheritsChildren() ? inherited.childNames().positionOf(name) : -1;
    }

    @Override
    public String suggestChild(String name) {
        return inheritsChildren() ? inherited.childNames().suggest(name) : "";
    }

    @Override
    public @Nullable IdScope prefabIds() {
        return prefabIds;
    }

    @Override
    public int serial() {
        return serial;
    }
}

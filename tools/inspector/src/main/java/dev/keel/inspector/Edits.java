package dev.keel.inspector;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Method;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Property;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The selection in a world, and every change that can be undone. {@link WorldEdits} changes a running game, and {@link
 * SceneEdits} a file. An edit that is refused throws {@link ProblemException} and changes nothing. Edit between ticks.
 *
 * <pre>{@code
 * World world = new World();
 * Entity crate = world.spawn(new Transform());
 * Edits edits = new WorldEdits(world);
 * edits.set(crate, "Transform.position.y", 2);
 * edits.undo();
 * assert world.read(crate, Transform.class).position.y == 0;
 * }</pre>
 */
public abstract sealed class Edits permits WorldEdits, SceneEdits {
    private final World world;
    private final Steps steps = new Steps(this);
    private List<Entity> selection = List.of();

    Edits(World world) {
        this.world = world;
    }

    /** The world that the edits show in. */
    public final World world() {
        return world;
    }

    /** Changes whenever a step ends, is undone or is redone, but not in the course of a drag. */
    public final long version() {
        return steps.version();
    }

    /** Those of the selected objects that are alive. Undoing a step selects what was selected before it. */
    public final List<Entity> selection() {
        if (!selection.stream().allMatch(world::isAlive)) {
            select(selection);
        }
        return selection;
    }

    /** Replaces the selection. That is no step, and cannot be undone. */
    public final void select(List<Entity> entities) {
        selection = entities.stream().filter(world::isAlive).distinct().toList();
    }

    /**
     * Sets a value, with the checks of any {@link Accessor}.
     *
     * @param entity null for a singleton
     * @param path starts at the part, as in {@code Transform.position.x}
     */
    public final void set(@Nullable Entity entity, String path, @Nullable Object value) {
        PropertyPath parsed = PropertyPath.parse(path);
        Type<?> named = entity == null
                ? world.types().get(parsed.part())
                : ScenePaths.part(world, path).part();
        Type<?> actual = Type.ofValue(Place.whole(entity, named).readPart(world));
        group("Set " + path, () -> set(new Place(entity, actual, parsed.members()), value));
    }

    /** Gives a part with its defaults, and those that it requires, to each of the objects that lacks it. */
    public final void addComponent(List<Entity> entities, Type<?> part) {
        List<Entity> lacking = entities.stream()
                .filter(entity -> !world.has(entity, part.javaClass()))
                .toList();
        group("Add " + part.name(), () -> addPart(lacking, part));
    }

    /** Takes a part from each of the objects that has it, unless another of their parts requires it. */
    public final void removeComponent(List<Entity> entities, Type<?> part) {
        List<Entity> having = entities.stream()
                .filter(entity -> world.has(entity, part.javaClass()))
                .toList();
        having.stream()
                .flatMap(entity -> world.partClasses(entity).stream())
                .distinct()
                .filter(other -> Holders.requires(other, part.javaClass()))
                .findFirst()
                .ifPresent(other -> {
                    throw new PathException(Problem.error(other.getSimpleName() + " requires " + part.name())
                            .withFix("remove that first"));
                });
        group("Remove " + part.name(), () -> removePart(having, part));
    }

    /** Adds a last child, which has only a transform or is an instance of a prefab, and selects it. */
    public final Entity addObject(@Nullable Entity parent, String name, @Nullable Asset prefab) {
        group("Add " + name, () -> select(List.of(add(parent, name, prefab))));
        return selection.get(0);
    }

    /** Copies objects with their descendants, and selects the copies. References among them lead to the copies. */
    public final List<Entity> duplicate(List<Entity> entities) {
        group("Duplicate", () -> select(copy(Lineage.outermost(world, entities))));
        return selection;
    }

    /** Removes objects with their descendants. Undoing that brings back the references to them too. */
    public final void removeObjects(List<Entity> entities) {
        group("Delete", () -> remove(Lineage.outermost(world, entities)));
    }

    /** Gives an object another name, which cannot be blank. */
    public final void rename(Entity entity, String name) {
        if (name.isBlank()) {
            throw new PathException("a name cannot be empty");
        } else if (!name.equals(world.name(entity))) {
            group("Rename", () -> name(entity, name));
        }
    }

    /** Makes objects the last children of another, or of none, and selects them. They stay where they are in the world. */
    public final void reparent(List<Entity> entities, @Nullable Entity parent) {
        List<Entity> moving = Lineage.outermost(world, entities).stream()
                .filter(entity -> !Objects.equals(world.parent(entity), parent))
                .toList();
        if (moving.isEmpty()) {
            return;
        } else if (parent != null
                && (moving.contains(parent) || Lineage.ancestors(world, parent).anyMatch(moving::contains))) {
            throw new PathException("an object cannot be put under itself");
        }
        List<Transform> poses = moving.stream()
                .map(entity -> Transforms.inWorld(world, entity, new Transform()))
                .toList();
        group("Move in the tree", () -> {
            List<Entity> moved = move(moving, parent);
            for (int i = 0; i < moved.size(); i++) {
                keepPose(moved.get(i), poses.get(i));
            }
            select(moved);
        });
    }

    private void keepPose(Entity entity, Transform pose) {
        if (world.has(entity, Transform.class)) {
            Transform old = world.read(entity, Transform.class);
            Transform local = Transforms.toLocal(world, entity, pose, new Transform());
            float rounding = 1e-6f;
            if (!local.position.equals(old.position, rounding)) {
                set(entity, "Transform.position", local.position);
            }
            if (!local.rotation.equals(old.rotation, rounding)) {
                set(entity, "Transform.rotation", local.rotation);
            }
            if (!local.scale.equals(old.scale, rounding)) {
                set(entity, "Transform.scale", local.scale);
            }
        }
    }

    /** Enables or disables objects with their descendants. */
    public final void setEnabled(List<Entity> entities, boolean enabled) {
        group(enabled ? "Enable" : "Disable", () -> enable(entities, enabled));
    }

    /** Makes several edits one step. If one of them throws, none is made. */
    public final void group(String label, Runnable edits) {
        steps.group(label, edits);
    }

    /** Starts a step that lasts until {@link #end}, over any number of frames: a drag. Steps may nest. */
    public final void begin(String label) {
        steps.begin(label);
    }

    /** Ends the step, if one is under way. If the file refuses one of its values, the whole step is taken back. */
    public final void end() {
        steps.end();
    }

    /** Whether a step has begun and not ended. */
    public final boolean isUnderWay() {
        return steps.isUnderWay();
    }

    /** Takes back the step that is under way. */
    public final void cancel() {
        steps.cancel();
    }

    /** Undoes the last step, and says whether there was one. */
    public final boolean undo() {
        return steps.undo();
    }

    /** Makes the last undone step again, and says whether there was one. */
    public final boolean redo() {
        return steps.redo();
    }

    /** What {@link #undo} would undo, such as "Delete". */
    public final Optional<String> undoLabel() {
        return steps.undoLabel();
    }

    /** What {@link #redo} would make again. */
    public final Optional<String> redoLabel() {
        return steps.redoLabel();
    }

    final void set(Place place, @Nullable Object value) {
        if (place.steps().isEmpty()) {
            throw new PathException(
                    "name one of the properties of " + place.part().name());
        } else if (value instanceof Signal<?> wanted && place.read(world) instanceof Signal<?> present) {
            if (!Rewiring.methodsOf(present).equals(Rewiring.methodsOf(wanted))) {
                perform(new Rewiring(this, place, present, wanted));
            }
        } else {
            change(place, part -> place.accessor().with(part, PartChange.copy(value)));
        }
    }

    /** Calls a method of a part. What it does to that part can be undone. */
    final List<@Nullable Object> call(Place part, Method method, List<@Nullable Object> arguments) {
        List<@Nullable Object> results = new ArrayList<>();
        change(part, target -> {
            results.addAll(method.callForResults(target, arguments.toArray()));
            return target;
        });
        return results;
    }

    private void change(Place place, UnaryOperator<Object> change) {
        PartChange made = PartChange.make(this, place, change);
        if (!made.isEmpty()) {
            note(made);
        }
    }

    final void perform(Action action) {
        action.redo();
        note(action);
    }

    /** Adds one that has been made already. */
    final void note(Action action) {
        steps.actions().add(action);
    }

    final List<Action> actionsUnderWay() {
        return steps.actions();
    }

    final void noteNewEntities() {
        steps.advanceVersion();
    }

    final Supplier<Place> handle(Place place) {
        Entity entity = place.entity();
        if (entity == null) {
            return () -> place;
        }
        Supplier<Entity> handle = handle(entity);
        return () -> place.of(handle.get());
    }

    /** Gives the entity that stands for this object whenever the history is back at this moment. */
    abstract Supplier<Entity> handle(Entity entity);

    /** Whether it is worth showing, and unless it is read-only, can be set. */
    abstract boolean shows(Property property);

    final boolean canEdit(Property property) {
        return shows(property) && !property.metadata().isReadOnly() && !property.isComputed();
    }

    /** The last thing in a step. */
    void settle() {}

    abstract void addPart(List<Entity> entities, Type<?> part);

    abstract void removePart(List<Entity> entities, Type<?> part);

    abstract Entity add(@Nullable Entity parent, String name, @Nullable Asset prefab);

    abstract List<Entity> copy(List<Entity> entities);

    abstract void remove(List<Entity> entities);

    abstract void name(Entity entity, String name);

    abstract List<Entity> move(List<Entity> entities, @Nullable Entity parent);

    abstract void enable(List<Entity> entities, boolean enabled);
}

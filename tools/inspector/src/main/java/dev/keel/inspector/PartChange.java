package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Patch;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Patch} to one part. It outlives its entities: it finds those that have taken their places. */
final class PartChange implements Action {
    private final World world;
    private final Place whole;
    private final Supplier<Place> target;
    private final Patch patch;
    private final List<Place> places;
    private final Map<Object, Supplier<?>> references;

    private PartChange(
            World world,
            Place whole,
            Supplier<Place> target,
            Patch patch,
            List<Place> places,
            Map<Object, Supplier<?>> references) {
        this.world = world;
        this.whole = whole;
        this.target = target;
        this.patch = patch;
        this.places = places;
        this.references = references;
    }

    /**
     * Changes a part and notes the difference. If the change throws, the part is as it was.
     *
     * @param place what is set; the whole part stands for whichever of its properties change
     */
    static PartChange make(Edits edits, Place place, UnaryOperator<Object> change) {
        World world = edits.world();
        Map<Object, Supplier<?>> references = new HashMap<>();
        Object part = place.readPart(world);
        Map<Property, @Nullable Object> before = copyOfProperties(part);
        noteReferences(edits, part, references);
        Object changed;
        try {
            changed = change.apply(part);
        } catch (Throwable e) {
            difference(before, part).inverse().applyTo(part);
            throw e;
        }
        place.storePart(world, changed);
        noteReferences(edits, changed, references);
        Patch patch = difference(before, changed);
        Place whole = Place.whole(place.entity(), place.part());
        List<Place> places = !place.steps().isEmpty()
                ? List.of(place)
                : patch.changes().stream()
                        .map(each -> (Step.Member) each.path().get(0))
                        .filter(member -> edits.canEdit(place.part().property(member.name())))
                        .map(whole::child)
                        .toList();
        return new PartChange(world, whole, edits.handle(whole), patch, places, references);
    }

    /** Property by property, since a copy of a behaviour is the behaviour itself. */
    static Map<Property, @Nullable Object> copyOfProperties(Object part) {
        Map<Property, @Nullable Object> values = new LinkedHashMap<>();
        for (Property property : Type.ofValue(part).properties()) {
            if (!property.isComputed()) {
                values.put(property, copy(property.get(part)));
            }
        }
        return values;
    }

    static @Nullable Object copy(@Nullable Object value) {
        return value == null ? null : Values.copy(value);
    }

    private static Patch difference(Map<Property, @Nullable Object> before, Object part) {
        List<Patch.Change> changes = new ArrayList<>();
        before.forEach((property, old) -> {
            Object now = property.get(part);
            ValueType type = property.valueType();
            List<Step> path = List.of(new Step.Member(property.name()));
            if (isSame(old, now, type)) {
                return;
            }
            boolean sameStruct =
                    type.kind() == Kind.STRUCT && old != null && now != null && old.getClass() == now.getClass();
            List<Patch.Change> inside = sameStruct
                    ? Patch.between(requireNonNull(old), requireNonNull(now)).changes()
                    : List.of();
            for (Patch.Change inner : inside) {
                List<Step> steps =
                        Stream.concat(path.stream(), inner.path().stream()).toList();
                changes.add(new Patch.Change(steps, inner.type(), inner.before(), inner.after()));
            }
            if (inside.isEmpty()) {
                changes.add(new Patch.Change(path, type, old, copy(now)));
            }
        });
        return new Patch(changes);
    }

    /** Unlike {@link Values#equal}, it minds the order of a map or a set. */
    private static boolean isSame(@Nullable Object a, @Nullable Object b, ValueType type) {
        return Values.equal(a, b, type) && Values.toString(a, type).equals(Values.toString(b, type));
    }

    private static void noteReferences(Edits edits, Object part, Map<Object, Supplier<?>> references) {
        World world = edits.world();
        Values.mapReferences(part, reference -> {
            if (reference instanceof Entity entity && world.isAlive(entity)) {
                references.put(entity, edits.handle(entity));
            } else if (reference instanceof Behaviour behaviour) {
                Holders.entityOf(behaviour)
                        .map(edits::handle)
                        .ifPresent(holder ->
                                references.put(behaviour, () -> Holders.behaviourLike(behaviour, world, holder.get())));
            }
            return reference;
        });
    }

    /** The same for all changes to one part. */
    Place whole() {
        return whole;
    }

    boolean isEmpty() {
        return patch.changes().stream().allMatch(change -> isSame(change.before(), change.after(), change.type()));
    }

    /** This and a later change to the part as one, if both are to the same values. */
    Optional<PartChange> then(PartChange later) {
        if (!paths().equals(later.paths()) || !places.equals(later.places)) {
            return Optional.empty();
        }
        List<Patch.Change> changes = new ArrayList<>();
        for (Patch.Change first : patch.changes()) {
            Object last = later.patch.changes().get(changes.size()).after();
            changes.add(new Patch.Change(first.path(), first.type(), first.before(), last));
        }
        Map<Object, Supplier<?>> all = new HashMap<>(references);
        all.putAll(later.references);
        return Optional.of(new PartChange(world, whole, target, new Patch(changes), places, all));
    }

    private List<List<Step>> paths() {
        return patch.changes().stream().map(Patch.Change::path).toList();
    }

    @Override
    public List<Place> places() {
        return places;
    }

    @Override
    public void undo() {
        apply(patch.inverse());
    }

    @Override
    public void redo() {
        apply(patch);
    }

    private void apply(Patch changes) {
        Place place = target.get();
        if (place.hasPart(world)) {
            Object changed = Values.mapReferences(changes.applyTo(place.readPart(world)), reference -> {
                Supplier<?> successor = references.get(reference);
                return successor == null ? reference : successor.get();
            });
            place.storePart(world, changed);
        }
    }
}

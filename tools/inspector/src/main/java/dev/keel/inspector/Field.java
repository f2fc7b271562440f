package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Accessor;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Property;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One value of each selected object, as it is in this frame, and the way to change it.
 *
 * @param name its path from the part, by which errors and bounds are kept
 * @param places where the values are; empty if no path leads there, as in a set
 * @param writer takes a new value for each object
 */
record Field(
        String name,
        ValueType type,
        Metadata metadata,
        List<@Nullable Object> values,
        boolean editable,
        List<Place> places,
        Edits edits,
        Consumer<List<@Nullable Object>> writer) {

    /** The whole of one part of each object. Writing it sets each property that differs. */
    static Field ofPart(Edits edits, List<Place> places) {
        Type<?> part = places.get(0).part();
        List<@Nullable Object> values = new ArrayList<>();
        places.forEach(place -> values.add(place.readPart(edits.world())));
        return new Field(part.name(), part.valueType(), part.metadata(), values, true, places, edits, changed -> {
            for (int i = 0; i < places.size(); i++) {
                for (Property property : part.properties()) {
                    if (edits.canEdit(property)) {
                        edits.set(
                                places.get(i).child(new Step.Member(property.name())),
                                property.get(requireNonNull(changed.get(i))));
                    }
                }
            }
        });
    }

    /** A value that is kept outside the world. */
    static Field local(
            Edits edits,
            String name,
            ValueType type,
            Metadata metadata,
            @Nullable Object value,
            Consumer<@Nullable Object> writer) {
        return new Field(
                name,
                type,
                metadata,
                Collections.singletonList(value),
                true,
                List.of(),
                edits,
                changed -> writer.accept(changed.get(0)));
    }

    /** That of the first object. */
    @Nullable
    Object value() {
        return values.get(0);
    }

    boolean isMixed() {
        return values.stream().skip(1).anyMatch(other -> !Values.equal(value(), other, type));
    }

    /** Whether the objects agree on something about their values. */
    boolean agreeOn(Function<@Nullable Object, ?> aspect) {
        if (values.size() == 1) {
            return true;
        }
        Object first = aspect.apply(value());
        return values.stream().skip(1).allMatch(other -> Objects.equals(aspect.apply(other), first));
    }

    List<@Nullable Object> map(Function<Object, @Nullable Object> change) {
        List<@Nullable Object> changed = new ArrayList<>();
        values.forEach(value -> changed.add(change.apply(requireNonNull(value))));
        return changed;
    }

    Field property(Property property) {
        Step step = new Step.Member(property.name());
        Field child = child(
                step,
                typeOf(property),
                property::get,
                (owner, value) ->
                        Accessor.of(Type.ofValue(owner), List.of(step)).with(Values.copy(owner), value));
        return new Field(
                child.name,
                child.type,
                property.metadata(),
                child.values,
                editable && edits.canEdit(property),
                child.places,
                edits,
                child.writer);
    }

    /** An abstract class has no default to say that its property is never null, but the class at hand has. */
    private ValueType typeOf(Property property) {
        ValueType declared = property.valueType();
        boolean neverNull = declared.isNullable()
                && property.owner().isAbstract()
                && declared.kind() != Kind.LEAF
                && !property.isComputed()
                && property.get(Type.ofValue(requireNonNull(value())).defaultValue()) != null;
        return neverNull
                ? ValueType.of(declared.javaClass(), declared.contents().toArray(ValueType[]::new))
                : declared;
    }

    /** A value inside, which is set by its own path if this one has any. */
    Field child(
            Step step,
            ValueType childType,
            Function<Object, @Nullable Object> read,
            BiFunction<Object, @Nullable Object, Object> rebuild) {
        if (places.isEmpty()) {
            return inside(step.toString(), childType, read, rebuild);
        }
        List<Place> below = places.stream().map(place -> place.child(step)).toList();
        return new Field(name + step, childType, unit(), map(read), editable, below, edits, changed -> {
            for (int i = 0; i < below.size(); i++) {
                edits.set(below.get(i), changed.get(i));
            }
        });
    }

    /** A value inside, which is set by setting all of this one to what {@code rebuild} makes of it. */
    Field inside(
            String suffix,
            ValueType childType,
            Function<Object, @Nullable Object> read,
            BiFunction<Object, @Nullable Object, Object> rebuild) {
        return new Field(name + suffix, childType, unit(), map(read), editable, List.of(), edits, changed -> {
            List<@Nullable Object> rebuilt = new ArrayList<>();
            for (int i = 0; i < values.size(); i++) {
                rebuilt.add(rebuild.apply(requireNonNull(values.get(i)), changed.get(i)));
            }
            writer.accept(rebuilt);
        });
    }

    Field with(Metadata other) {
        return new Field(name, type, other, values, editable, places, edits, writer);
    }

    /** The elements of a list of metres are metres too. */
    private Metadata unit() {
        return metadata.unit()
                .map(unit -> Metadata.NONE.with(Metadata.UNIT, unit))
                .orElse(Metadata.NONE);
    }

    /** Those of its places at which a scene overrides a prefab. A list or a map is overridden whole. */
    List<Place> overrides() {
        return edits instanceof SceneEdits scene
                ? places.stream()
                        .filter(place -> place.steps().stream().allMatch(Step.Member.class::isInstance))
                        .filter(scene::overridesPrefab)
                        .toList()
                : List.of();
    }
}

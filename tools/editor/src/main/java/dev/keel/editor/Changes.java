package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values that were changed in another load of the open scene, and that can be made edits of its file. */
final class Changes {
    /** A property of an object's part, or with no object, of a singleton. */
    record Place(@Nullable Entity object, Type<?> part, Property property) {
        String path() {
            return part.name() + "." + property.name();
        }
    }

    /** @param position of its object in the file; -1 for a singleton */
    record Change(
            String label,
            int position,
            Place place,
            @Nullable Object value,
            Map<Entity, Integer> referred) {
        String valueText() {
            return Values.toString(value, place.property.valueType());
        }
    }

    private final Asset scene;
    private final Map<List<?>, Change> latest = new LinkedHashMap<>();

    Changes(Asset scene) {
        this.scene = scene;
    }

    /** Copies of all that a file could say of these objects and of the singletons. */
    static Map<Place, @Nullable Object> read(World world, List<Entity> objects) {
        Map<Place, @Nullable Object> values = new LinkedHashMap<>();
        for (Entity object : objects) {
            if (world.isAlive(object)) {
                world.parts(object).forEach(part -> read(object, part, values));
            }
        }
        world.singletons().forEach(singleton -> read(null, singleton, values));
        return values;
    }

    private static void read(@Nullable Entity object, Object part, Map<Place, @Nullable Object> values) {
        Type.findOfValue(part).ifPresent(type -> {
            for (Property property : type.properties()) {
                Metadata about = property.metadata();
                if (!about.isState() && !about.isReadOnly() && !property.isComputed()) {
                    Object value = property.get(part);
                    values.put(new Place(object, type, property), value == null ? null : Values.copy(value));
                }
            }
        });
    }

    /** Notes what differs in these objects from an earlier {@link #read}. */
    void noteSince(Map<Place, @Nullable Object> before, World world, List<Entity> objects) {
        read(world, objects).forEach((place, value) -> {
            if (before.containsKey(place) && !Values.equal(before.get(place), value, place.property.valueType())) {
                note(world, place, value);
            }
        });
    }

    /** Notes all in which objects differ from what the document has of them. */
    void noteAll(World world, List<Entity> objects, Document document) {
        Map<Integer, Entity> edited = Trees.byPosition(scene, document.world);
        read(world, objects).forEach((place, value) -> {
            if (place.object != null) {
                note(world, place, value);
            }
        });
        latest.values().removeIf(change -> isAsEdited(change, document.world, edited));
    }

    private static boolean isAsEdited(Change change, World world, Map<Integer, Entity> edited) {
        Entity object = edited.get(change.position);
        Place place = change.place;
        return object != null
                && world.has(object, place.part.javaClass())
                && Values.equal(
                        PartAccessor.of(place.part, place.property.name()).get(world, object),
                        translated(change, edited),
                        place.property.valueType());
    }

    private void note(World world, Place place, @Nullable Object value) {
        Entity object = place.object;
        OptionalInt position = object == null ? OptionalInt.of(-1) : Trees.positionIn(scene, world, object);
        if (position.isEmpty()) {
            return;
        }
        Map<Entity, Integer> referred = new HashMap<>();
        mapEntities(place, value, entity -> {
            Trees.positionIn(scene, world, entity).ifPresent(at -> referred.put(entity, at));
            return entity;
        });
        String label = (object == null ? "" : world.pathOf(object) + "/") + place.path();
        latest.put(
                List.of(position.getAsInt(), place.path()),
                new Change(label, position.getAsInt(), place, value, referred));
    }

    List<Change> list() {
        return List.copyOf(latest.values());
    }

    /** Makes them one step of the document's edits. */
    static void keep(List<Change> changes, Document document, String label) {
        Edits edits = document.edits;
        if (changes.isEmpty()) {
            return;
        }
        Map<Integer, Entity> objects = Trees.byPosition(document.file(), document.world);
        edits.group(
                label,
                () -> changes.stream()
                        .filter(change -> change.position < 0 || objects.containsKey(change.position))
                        .forEach(change -> edits.set(
                                objects.get(change.position), change.place.path(), translated(change, objects))));
    }

    private static @Nullable Object translated(Change change, Map<Integer, Entity> objects) {
        return mapEntities(change.place, change.value, entity -> objects.get(change.referred.getOrDefault(entity, -1)));
    }

    /** A copy with other objects in it. */
    private static @Nullable Object mapEntities(
            Place place, @Nullable Object value, Function<Entity, @Nullable Entity> map) {
        return Values.mapReferences(
                value == null ? null : Values.copy(value),
                place.property.valueType(),
                reference -> reference instanceof Entity entity ? map.apply(entity) : reference);
    }
}

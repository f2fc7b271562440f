package dev.keel.editor;

import dev.keel.data.TextForm;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.ScenePaths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Values that were changed in another load of the open scene, and that can be made edits of its file. */
final class Changes {
    private static final int UNKNOWN = -1;

    /** A property of an object's part, or with no object, of a singleton. */
    record Place(@Nullable Entity object, Type<?> part, Property property) {
        String path() {
            return part.name() + "." + property.name();
        }
    }

    /** An object of the file: by its position there, or if that is {@link #UNKNOWN}, by its path. */
    record Origin(int position, String path) {}

    /** @param origin null for a singleton */
    record Change(
            String label,
            @Nullable Origin origin,
            Place place,
            @Nullable Object value,
            Map<Entity, Origin> referred) {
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
        Function<Origin, @Nullable Entity> edited = objectsOf(document);
        read(world, objects).forEach((place, value) -> {
            if (place.object != null) {
                note(world, place, value);
            }
        });
        latest.values().removeIf(change -> isAsEdited(change, document.world, edited));
    }

    private static boolean isAsEdited(Change change, World world, Function<Origin, @Nullable Entity> edited) {
        Entity object = change.origin == null ? null : edited.apply(change.origin);
        Place place = change.place;
        return object != null
                && world.has(object, place.part.javaClass())
                && Values.equal(
                        PartAccessor.of(place.part, place.property.name()).get(world, object),
                        translated(change, edited),
                        place.property.valueType());
    }

    private void note(World world, Place place, @Nullable Object value) {
        Origin origin = place.object == null ? null : originOf(world, place.object);
        if (place.object != null && origin == null) {
            return;
        }
        Map<Entity, Origin> referred = new HashMap<>();
        mapEntities(place, value, entity -> {
            referred.computeIfAbsent(entity, unused -> originOf(world, entity));
            return entity;
        });
        String label = (origin == null ? "" : origin.path + "/") + place.path();
        latest.put(Arrays.asList(origin, place.path()), new Change(label, origin, place, value, referred));
    }

    private @Nullable Origin originOf(World world, Entity entity) {
        OptionalInt position = Trees.positionIn(scene, world, entity);
        return position.isEmpty() ? null : new Origin(position.getAsInt(), world.pathOf(entity));
    }

    /** For when files have changed on disk, so that other objects may have the positions. */
    void forgetPositions() {
        UnaryOperator<Origin> byPath = origin -> new Origin(UNKNOWN, origin.path);
        latest.replaceAll((key, change) -> {
            change.referred.replaceAll((entity, origin) -> byPath.apply(origin));
            Origin origin = change.origin == null ? null : byPath.apply(change.origin);
            return new Change(change.label, origin, change.place, change.value, change.referred);
        });
    }

    List<Change> list() {
        return List.copyOf(latest.values());
    }

    /** Makes them one step of the document's edits. */
    static void keep(List<Change> changes, Document document, String label) {
        if (changes.isEmpty()) {
            return;
        }
        Function<Origin, @Nullable Entity> objects = objectsOf(document);
        document.edits.group(label, () -> {
            for (Change change : changes) {
                Entity object = change.origin == null ? null : objects.apply(change.origin);
                if (change.origin != null && object == null) {
                    throw new PathException(change.label + " cannot be kept: the file no longer has that object");
                }
                Object value = inClassesOf(document.world, change.place, translated(change, objects));
                document.edits.set(object, change.place.path(), value);
            }
        });
    }

    private static Function<Origin, @Nullable Entity> objectsOf(Document document) {
        Map<Integer, Entity> objects = Trees.byPosition(document.file(), document.world);
        return origin -> origin.position == UNKNOWN
                ? document.world.find(origin.path).orElse(null)
                : objects.get(origin.position);
    }

    /** Once Java has been reloaded, the game and the document each have classes of their own. */
    private static @Nullable Object inClassesOf(World world, Place place, @Nullable Object value) {
        Type<?> part = world.types().get(place.part.qualifiedName());
        if (part.equals(place.part)) {
            return value;
        }
        TextForm form = new TextForm(world.types(), ScenePaths.references(world));
        return form.read(
                form.write(value, place.property.valueType()),
                part.property(place.property.name()).valueType());
    }

    private static @Nullable Object translated(Change change, Function<Origin, @Nullable Entity> objects) {
        return mapEntities(
                change.place,
                change.value,
                entity -> Optional.ofNullable(change.referred.get(entity))
                        .map(objects)
                        .orElse(null));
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

package dev.keel.scene.snapshot;

import dev.keel.data.Node;
import dev.keel.data.internal.binary.Damage;
import dev.keel.data.internal.binary.JsonView;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Table;
import dev.keel.ecs.internal.image.WorldImage;
import dev.keel.ecs.internal.image.WorldImage.Place;
import dev.keel.reflect.ObjectName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A snapshot as people read it: entity by entity, where the bytes go column by column. */
final class SnapshotView {
    private SnapshotView() {}

    static Node of(Tables tables, int version) {
        WorldImage image = tables.image();
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("snapshot", version);
        view.put("frame", image.frame());
        view.put("dt", image.lastDt());
        view.put("random", image.random());
        view.put("entities", entities(tables, image));
        view.put("singletons", byName(tables.singletons()));
        view.put("free", Arrays.stream(image.free()).boxed().toList());
        for (String name : List.of("Behaviours", "Clocks", "Timers", "Systems")) {
            view.put(
                    name.toLowerCase(Locale.ROOT),
                    tables.named(name).stream()
                            .flatMap(Table::stream)
                            .map(JsonView::fieldsOf)
                            .toList());
        }
        return JsonView.of(view);
    }

    private static List<Node> entities(Tables tables, WorldImage image) {
        Map<Integer, List<Saved>> parts = new TreeMap<>();
        for (Table group : tables.named(Tables.GROUP)) {
            int[] entities = Tables.ints(group, Tables.ENTITY);
            List<List<?>> columns = Tables.partsOf(group);
            for (int row = 0; row < entities.length; row++) {
                List<Saved> own = parts.computeIfAbsent(entities[row], unused -> new ArrayList<>());
                for (List<?> column : columns) {
                    own.add(Tables.struct(column.get(row)));
                }
            }
        }
        Tables.KEPT
                .read(tables)
                .forEach(kept -> parts.computeIfAbsent(kept.entity(), unused -> new ArrayList<>())
                        .add(kept.part()));
        Map<Integer, Place> places = byEntity(image.places());
        List<Node> entities = new ArrayList<>();
        parts.forEach((index, own) -> {
            Damage.unless(index >= 0 && index < image.generations().length, "an index is out of range");
            entities.add(entity(index, image.generations()[index], places.get(index), own));
        });
        return entities;
    }

    private static Node entity(int index, int generation, @Nullable Place place, List<Saved> parts) {
        Map<String, @Nullable Object> view = new LinkedHashMap<>();
        view.put("index", index);
        view.put("generation", generation);
        view.put("name", place == null ? null : place.name());
        view.put("parent", place == null ? null : indexOrNull(place.parent()));
        if (place != null && place.owner() != WorldImage.PARENT) {
            view.put("owner", indexOrNull(place.owner()));
        }
        view.put("components", byName(parts));
        return JsonView.of(view);
    }

    private static @Nullable Integer indexOrNull(int index) {
        return index == WorldImage.NOBODY ? null : index;
    }

    private static Map<String, Node> byName(List<Saved> values) {
        Map<String, Node> view = new LinkedHashMap<>();
        for (Saved value : values) {
            String name = value.shape().name();
            view.put(view.containsKey(name) ? value.shape().qualifiedName() : name, JsonView.fieldsOf(value));
        }
        return view;
    }

    /** The path that the entity will have, among places that have been checked. */
    static String pathOf(int entity, List<Place> places) {
        Map<Integer, Place> byEntity = byEntity(places);
        Deque<String> names = new ArrayDeque<>();
        int at = entity;
        while (at != WorldImage.NOBODY) {
            Place place = byEntity.get(at);
            names.push(
                    place == null || place.name() == null
                            ? "#" + at
                            : new ObjectName(place.name(), place.nameRank()).toString());
            at = place == null ? WorldImage.NOBODY : place.parent();
        }
        return String.join("/", names);
    }

    private static Map<Integer, Place> byEntity(List<Place> places) {
        Map<Integer, Place> byEntity = new HashMap<>();
        places.forEach(place -> byEntity.put(place.entity(), place));
        return byEntity;
    }
}

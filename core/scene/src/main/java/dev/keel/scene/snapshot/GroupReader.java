package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Binder;
import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Table;
import dev.keel.ecs.internal.image.Group;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads one table of entities, in two steps: a value may refer to a behaviour of any table. */
final class GroupReader {
    private final int[] entities;
    private final Catalog catalog;
    private final Binder binder;
    private final PartReader parts;
    private final Map<PartType, Supplier<Group.Source>> columns = new LinkedHashMap<>();

    GroupReader(int[] entities, Catalog catalog, Binder binder, PartReader parts) {
        this.entities = entities;
        this.catalog = catalog;
        this.binder = binder;
        this.parts = parts;
    }

    /** Works out the class of each part, and makes the behaviours. */
    void plan(Table table) {
        for (List<?> column : Tables.partsOf(table)) {
            if (entities.length > 0 && !(column instanceof Table packed && planPacked(packed))) {
                planRows(column);
            }
        }
    }

    private boolean planPacked(Table saved) {
        parts.enter(entities[0]);
        Type<?> type = parts.typeOf(saved.shape());
        if (type == null || binder.needsMigration(saved)) {
            return false;
        }
        PartType part = PartType.of(type.javaClass());
        Packing packing = Packing.of(part, catalog);
        if (packing == null || columns.containsKey(part) || !PackedColumns.suit(packing, saved)) {
            return false;
        }
        columns.put(part, () -> new PackedColumns(part, packing, saved, binder, row -> parts.enter(entities[row])));
        return true;
    }

    /** A migration may give each row a class of its own, or none. Those rows leave the group. */
    private void planRows(List<?> column) {
        List<PartReader.Planned> rows = new ArrayList<>();
        for (int row = 0; row < entities.length; row++) {
            PartReader.Planned planned = parts.plan(entities[row], Tables.struct(column.get(row)));
            if (planned != null) {
                rows.add(planned);
            }
        }
        if (rows.size() == entities.length
                && rows.stream().allMatch(row -> row.type() == rows.get(0).type())) {
            Supplier<Group.Source> source =
                    () -> Group.Source.of(rows.stream().map(parts::bind).toArray());
            if (columns.putIfAbsent(PartType.of(rows.get(0).type().javaClass()), source) == null) {
                return;
            }
        }
        rows.forEach(parts::addLoose);
    }

    Group bind() {
        Map<PartType, Group.Source> sources = new LinkedHashMap<>();
        columns.forEach((part, source) -> sources.put(part, source.get()));
        return new Group(entities, sources);
    }
}

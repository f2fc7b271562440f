package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.BinaryWriter;
import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Shape;
import dev.keel.data.internal.binary.Tag;
import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Writes the entities of one archetype as a table, in the order of their rows. */
final class GroupWriter {
    /** A guess, for a column that is not primitive. */
    private static final int VALUE_BYTES = 16;

    private final Archetype archetype;
    private final Catalog catalog;
    private final Losses losses;
    private final BinaryWriter out;
    private int entity;

    GroupWriter(Archetype archetype, Catalog catalog, Losses losses, BinaryWriter out, IntFunction<String> paths) {
        this.archetype = archetype;
        this.catalog = catalog;
        this.losses = losses;
        this.out = out;
        entity = archetype.chunks().get(0).entityAt(0);
        losses.within(() -> paths.apply(entity));
    }

    /** Exact for primitives, so that the largest snapshots are never copied to grow. */
    static long expectedBytes(Archetype archetype) {
        long row = Integer.BYTES;
        for (PartType part : archetype.parts()) {
            for (Class<?> column : part.columnTypes()) {
                row += column.isPrimitive() ? Tag.widthOf(column) : VALUE_BYTES;
            }
        }
        return row * archetype.rows();
    }

    void write() {
        List<Shape.Field> fields = new ArrayList<>(List.of(Tables.ENTITY));
        List<PartType> saved = new ArrayList<>();
        for (PartType part : archetype.parts()) {
            Type<?> type = Type.find(part.javaClass()).orElse(null);
            if (type == null) {
                losses.add(
                        part.toString(), "this is not saved, because it is not reflected", "mark the class @Reflect");
            } else {
                saved.add(part);
                fields.add(new Shape.Field(type.name(), Tag.STRUCT));
            }
        }
        Shape shape = new Shape(Tables.GROUP, "", List.of(), fields);
        out.table(shape, archetype.rows());
        for (Chunk chunk : archetype.chunks()) {
            out.primitives(chunk.entities(), chunk.size(), Tag.INT);
        }
        for (int i = 0; i < saved.size(); i++) {
            int part = archetype.indexOf(saved.get(i));
            Packing packing = hasSpilled(part) ? null : Packing.of(saved.get(i), catalog);
            if (packing == null) {
                writeWhole(part, shape, fields.get(i + 1));
            } else {
                writeColumns(part, packing);
            }
        }
    }

    private boolean hasSpilled(int part) {
        for (Chunk chunk : archetype.chunks()) {
            for (int row = 0; chunk.isIrregular() && row < chunk.size(); row++) {
                if (chunk.columns(part).isSpilled(row)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void writeWhole(int part, Shape shape, Shape.Field field) {
        out.startValues(field.form());
        for (Chunk chunk : archetype.chunks()) {
            for (int row = 0; row < chunk.size(); row++) {
                entity = chunk.entityAt(row);
                out.value(chunk.columns(part).load(row), shape, field);
            }
        }
    }

    private void writeColumns(int part, Packing packing) {
        Shape shape = packing.entry().shape();
        out.split(shape);
        for (int i = 0; i < shape.fields().size(); i++) {
            Packing.Member member = packing.members().get(i);
            if (member.inner() != null) {
                writeColumns(part, member.inner());
            } else {
                writeColumn(part, member.column(), shape, shape.fields().get(i));
            }
        }
    }

    private void writeColumn(int part, int column, Shape owner, Shape.Field field) {
        out.startValues(field.form());
        for (Chunk chunk : archetype.chunks()) {
            Object array = chunk.columns(part).array(column);
            if (array instanceof Object[] values) {
                for (int row = 0; row < chunk.size(); row++) {
                    entity = chunk.entityAt(row);
                    out.value(values[row], owner, field);
                }
            } else {
                out.primitives(array, chunk.size(), field.form().tag());
            }
        }
    }
}

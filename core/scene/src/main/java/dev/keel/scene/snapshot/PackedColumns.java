package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Binder;
import dev.keel.data.internal.binary.Primitives;
import dev.keel.data.internal.binary.Table;
import dev.keel.ecs.internal.image.Group;
import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.Leaf;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Slot;
import dev.keel.reflect.Property;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The quick way back for a component whose shape has not changed: column to column, with no object for each row. */
final class PackedColumns implements Group.Source {
    /** For each column of storage, {@link Primitives} or an array. */
    private final Object[] sources;

    private final Binder binder;
    private final IntConsumer rowReached;

    /** {@code rowReached} is told which row is being bound, for the sake of warnings. */
    PackedColumns(PartType part, Packing packing, Table saved, Binder binder, IntConsumer rowReached) {
        this.binder = binder;
        this.rowReached = rowReached;
        sources = new Object[part.columnTypes().size()];
        gather(packing, saved, packing.entry().type().defaultValue());
    }

    /** A record goes the slow way, since its constructor may refuse what was saved, and must do so before any change. */
    static boolean suit(Packing packing, Table saved) {
        if (packing.struct().slots().isEmpty()) {
            return packing.entry().shape().equals(saved.shape());
        }
        return !packing.struct().type().isRecord()
                && suit(packing, saved, packing.entry().type().defaultValue());
    }

    private static boolean suit(Packing packing, Table saved, @Nullable Object defaults) {
        if (defaults == null
                || defaults.getClass().isRecord()
                || !packing.entry().shape().equals(saved.shape())
                || !unsaved(packing).stream()
                        .allMatch(slot -> slot.field().getType().isPrimitive())) {
            return false;
        }
        for (int i = 0; i < packing.members().size(); i++) {
            Packing inner = packing.members().get(i).inner();
            Property property = packing.entry().properties().get(i);
            if (inner != null
                    && !(saved.column(i) instanceof Table table && suit(inner, table, property.get(defaults)))) {
                return false;
            }
        }
        return true;
    }

    /** The fields that are stored, but are no properties. */
    private static List<Slot> unsaved(Packing packing) {
        List<Slot> slots = new ArrayList<>(packing.struct().slots());
        for (Property property : packing.entry().properties()) {
            slots.removeIf(slot -> slot.field().getName().equals(property.name()));
        }
        return slots;
    }

    private void gather(Packing packing, Table saved, @Nullable Object defaults) {
        for (int i = 0; i < packing.members().size(); i++) {
            Packing.Member member = packing.members().get(i);
            Property property = packing.entry().properties().get(i);
            Object standard = defaults == null ? null : property.get(defaults);
            if (member.inner() != null) {
                gather(member.inner(), (Table) saved.column(i), standard);
            } else if (saved.column(i) instanceof Primitives primitives) {
                sources[member.column()] = primitives;
            } else {
                sources[member.column()] = bind(saved.column(i), property, standard);
            }
        }
        for (Slot slot : unsaved(packing)) {
            sources[((Leaf) slot).column()] = repeat(slot, defaults, saved.size());
        }
    }

    private @Nullable Object[] bind(List<?> trees, Property property, @Nullable Object standard) {
        @Nullable Object[] values = new Object[trees.size()];
        for (int row = 0; row < values.length; row++) {
            rowReached.accept(row);
            values[row] = binder.value(trees.get(row), property, standard);
        }
        return values;
    }

    private static Object repeat(Slot slot, @Nullable Object defaults, int rows) {
        Object array = Array.newInstance(slot.field().getType(), Math.max(1, rows));
        try {
            Array.set(array, 0, slot.field().get(defaults));
        } catch (IllegalAccessException e) {
            throw new LinkageError("storage has opened " + slot.field(), e);
        }
        for (int done = 1; done < rows; done *= 2) {
            System.arraycopy(array, 0, array, done, Math.min(done, rows - done));
        }
        return array;
    }

    @Override
    @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the column's class.
    public void copy(int from, Columns target, int at, int count) {
        for (int column = 0; column < sources.length; column++) {
            if (sources[column] instanceof Primitives primitives) {
                primitives.copyTo(from, target.array(column), at, count);
            } else {
                System.arraycopy(sources[column], from, target.array(column), at, count);
            }
        }
    }
}

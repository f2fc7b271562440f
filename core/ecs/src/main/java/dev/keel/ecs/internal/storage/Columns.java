package dev.keel.ecs.internal.storage;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One part of every entity in a chunk: an array for each leaf of a component, or one array of behaviours.
 *
 * <p>A component in which a flattened struct is null or of a subclass does not fit its columns. It is <i>spilled</i>:
 * kept whole as an object, while its row in the arrays means nothing.
 */
public final class Columns {
    private final Chunk chunk;
    private final @Nullable Struct struct;
    private final Object[] arrays;
    private @Nullable Object @Nullable [] spilled;
    private long changedAt;

    Columns(Chunk chunk, PartType part, int capacity) {
        this.chunk = chunk;
        if (part.isComponent()) {
            struct = part.layout().root();
            arrays = part.layout().leaves().stream()
                    .map(leaf -> Array.newInstance(leaf.elementType(), capacity))
                    .toArray();
        } else {
            struct = null;
            arrays = new Object[] {new Object[capacity]};
        }
    }

    public Object array(int column) {
        return arrays[column];
    }

    public boolean isSpilled(int row) {
        return spilled != null && spilled[row] != null;
    }

    public long changedAt() {
        return changedAt;
    }

    public void markChanged(long time) {
        changedAt = Math.max(changedAt, time);
    }

    /** A copy of a component, or a behaviour itself. */
    public Object load(int row) {
        if (struct == null) {
            return ((Object[]) arrays[0])[row];
        }
        Object whole = spilled == null ? null : spilled[row];
        return whole == null ? struct.load(arrays, row) : struct.copy(whole);
    }

    /** Stores a value that has been through {@link PartType#detach}. */
    public void store(int row, Object value) {
        if (struct == null) {
            ((Object[]) arrays[0])[row] = value;
        } else if (struct.fits(value)) {
            struct.store(value, arrays, row);
            setSpilled(row, null);
        } else {
            setSpilled(row, value);
        }
    }

    /** Makes a row of {@code target} share this row's values, which is safe as none is edited in place. */
    public void copyRow(int row, Columns target, int targetRow) {
        for (int i = 0; i < arrays.length; i++) {
            if (arrays[i] instanceof float[] values) {
                ((float[]) target.arrays[i])[targetRow] = values[row];
            } else if (arrays[i] instanceof int[] values) {
                ((int[]) target.arrays[i])[targetRow] = values[row];
            } else {
                System.arraycopy(arrays[i], row, target.arrays[i], targetRow, 1);
            }
        }
        target.setSpilled(targetRow, spilled == null ? null : spilled[row]);
        target.markChanged(changedAt);
    }

    void dropReferences(int row) {
        for (Object array : arrays) {
            if (array instanceof @Nullable Object[] values) {
                values[row] = null;
            }
        }
        setSpilled(row, null);
    }

    void grow(int capacity) {
        for (int i = 0; i < arrays.length; i++) {
            Object grown = Array.newInstance(arrays[i].getClass().getComponentType(), capacity);
            System.arraycopy(arrays[i], 0, grown, 0, Array.getLength(arrays[i]));
            arrays[i] = grown;
        }
        if (spilled != null) {
            spilled = Arrays.copyOf(spilled, capacity);
        }
    }

    private void setSpilled(int row, @Nullable Object value) {
        if (value == null && !isSpilled(row)) {
            return;
        }
        chunk.irregularities += (value == null ? 0 : 1) - (isSpilled(row) ? 1 : 0);
        spilled = Objects.requireNonNullElseGet(spilled, () -> new Object[chunk.capacity()]);
        spilled[row] = value;
    }
}

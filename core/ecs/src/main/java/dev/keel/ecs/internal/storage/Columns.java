package dev.keel.ecs.internal.storage;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One part of every entity in a chunk: an array for each leaf of a component, or one array of behaviours.
 *
 * <p>A component in which a flattened struct is null or of a subclass does not fit its columns. It is <i>spilled</i>:
 * kept whole as an object, while its row in the arrays means nothing.
 */
public final class Columns {
    long writtenAt;

    private final Chunk chunk;
    private final @Nullable Layout layout;

    /** The layout again, if no value of it can spill. */
    private final @Nullable Layout flat;

    private final Object[] arrays;
    private @Nullable Object @Nullable [] spilled;

    Columns(Chunk chunk, PartType part, int capacity) {
        this.chunk = chunk;
        layout = part.isComponent() ? part.layout() : null;
        flat = layout != null && layout.isFlat() ? layout : null;
        List<Class<?>> types = part.columnTypes();
        arrays = new Object[types.size()];
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = Array.newInstance(types.get(i), capacity);
        }
    }

    public Object array(int column) {
        return arrays[column];
    }

    Object[] arrays() {
        return arrays;
    }

    public boolean isSpilled(int row) {
        return spilledAt(row) != null;
    }

    public long changedAt() {
        return Math.max(writtenAt, chunk.arrivedAt());
    }

    public void markChanged(long time) {
        if (time > writtenAt) {
            stamp(time);
        }
    }

    /** Other threads may be stamping this chunk too. */
    private void stamp(long time) {
        synchronized (chunk) {
            writtenAt = Math.max(writtenAt, time);
            chunk.changedAt = Math.max(chunk.changedAt, time);
        }
    }

    /** A copy of a component, or a behaviour itself. */
    public Object load(int row) {
        return flat != null ? flat.codec.load(arrays, row) : loadWithCare(row);
    }

    private Object loadWithCare(int row) {
        if (layout == null) {
            return ((Object[]) arrays[0])[row];
        }
        Object whole = spilledAt(row);
        return whole == null ? layout.codec.load(arrays, row) : layout.root().copy(whole);
    }

    /** Stores a value that has been through {@link PartType#detach}. */
    public void store(int row, Object value) {
        if (flat != null) {
            flat.codec.store(value, arrays, row);
        } else {
            storeWithCare(row, value);
        }
    }

    private void storeWithCare(int row, Object value) {
        if (layout == null) {
            ((Object[]) arrays[0])[row] = value;
        } else if (layout.fits(value)) {
            layout.codec.store(value, arrays, row);
            setSpilled(row, null);
        } else {
            setSpilled(row, value);
        }
    }

    /** Stores one value in a run of new rows. */
    void fill(int from, int count, Object value) {
        store(from, value);
        for (Object array : arrays) {
            for (int done = 1; done < count; done *= 2) {
                System.arraycopy(array, from, array, from + done, Math.min(done, count - done));
            }
        }
        for (int row = from + 1; isSpilled(from) && row < from + count; row++) {
            setSpilled(row, value);
        }
    }

    /** Makes a row of {@code target} share this row's values. */
    public void copyRow(int row, Columns target, int targetRow) {
        for (int i = 0; i < arrays.length; i++) {
            copyElement(arrays[i], row, target.arrays[i], targetRow);
        }
        copySpilled(row, target, targetRow);
    }

    static void copyElement(Object array, int row, Object target, int targetRow) {
        if (array instanceof int[] values) {
            ((int[]) target)[targetRow] = values[row];
        } else if (array instanceof double[] values) {
            ((double[]) target)[targetRow] = values[row];
        } else if (array instanceof boolean[] values) {
            ((boolean[]) target)[targetRow] = values[row];
        } else if (array instanceof Object[] values) {
            ((Object[]) target)[targetRow] = values[row];
        } else {
            System.arraycopy(array, row, target, targetRow, 1);
        }
    }

    void copySpilled(int row, Columns target, int targetRow) {
        target.setSpilled(targetRow, spilledAt(row));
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

    void setSpilled(int row, @Nullable Object value) {
        if (value != null || isSpilled(row)) {
            replaceSpilled(row, value);
        }
    }

    /** The threads of a parallel loop have their own rows, but share the count and the array. */
    private void replaceSpilled(int row, @Nullable Object value) {
        synchronized (chunk) {
            chunk.irregularities += (value == null ? 0 : 1) - (isSpilled(row) ? 1 : 0);
            spilled = Objects.requireNonNullElseGet(spilled, () -> new Object[chunk.capacity()]);
            spilled[row] = value;
        }
    }

    private @Nullable Object spilledAt(int row) {
        @Nullable Object[] values = spilled;
        return values == null ? null : values[row];
    }
}

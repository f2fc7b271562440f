package dev.keel.ecs.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of entities of one archetype, with the columns of their parts.
 *
 * <p>Rows are dense, except while a loop runs: an entity that leaves then leaves a <i>hole</i>, which still names it.
 */
public final class Chunk {
    static final int ROW_BITS = 13;

    // Not a power of two: columns lie back to back in memory, and a stride of whole pages would make
    // the processor confuse a store to one with a load from the next.
    static final int MAX_CAPACITY = 8000;

    private static final int[] NO_HOLES = {};

    final Archetype archetype;

    /** Given by {@link Chunks}. */
    int id;

    int[] entities;
    int size;

    /** Holes plus spilled components. While it is zero, a loop needs to test no row. */
    int irregularities;

    /** When an entity last came in, which counts as a change to all its parts. */
    private long arrivedAt;

    /** The latest of that and of all its parts' changes. */
    long changedAt;

    private final Columns[] parts;
    private final @Nullable Columns[] byPartId;

    // The arrays of all the parts once more, in one run for each way of copying, so that moving a row is quick.
    private float[][] floats = {};
    private Object[] others = {};

    private int[] holeNumbers = NO_HOLES;
    private int holes;

    Chunk(Archetype archetype, int capacity) {
        this.archetype = archetype;
        entities = new int[capacity];
        parts = new Columns[archetype.parts().size()];
        byPartId = new Columns[archetype.idLimit()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new Columns(this, archetype.parts().get(i), capacity);
            byPartId[archetype.parts().get(i).id] = parts[i];
        }
        listArrays();
    }

    public Archetype archetype() {
        return archetype;
    }

    /** Holes included. */
    public int size() {
        return size;
    }

    public int entityCount() {
        return size - holes;
    }

    /** The entity of each row. Do not change the array. */
    public int[] entities() {
        return entities;
    }

    public int entityAt(int row) {
        return entities[row];
    }

    /** The columns of the part at an index of {@link Archetype#parts}. */
    public Columns columns(int part) {
        return parts[part];
    }

    /** The columns of exactly this part, if the archetype has it. */
    public @Nullable Columns columns(PartType part) {
        return part.id < byPartId.length ? byPartId[part.id] : null;
    }

    public boolean isIrregular() {
        return irregularities != 0;
    }

    /** Whether a row is neither a hole nor has a spilled component. */
    public boolean isRegular(int row) {
        for (int i = 0; irregularities != 0 && i < parts.length; i++) {
            if (parts[i].isSpilled(row)) {
                return false;
            }
        }
        return holeNumber(row) == 0;
    }

    /** Zero for a live row; for a hole, its place from one among all the holes made since the outermost loop began. */
    public int holeNumber(int row) {
        return row < holeNumbers.length ? holeNumbers[row] : 0;
    }

    public int capacity() {
        return entities.length;
    }

    void makeHole(int row, int number) {
        if (holeNumbers.length < capacity()) {
            holeNumbers = Arrays.copyOf(holeNumbers, capacity());
        }
        holeNumbers[row] = number;
        holes++;
        irregularities++;
    }

    void clearHole(int row) {
        if (holeNumber(row) != 0) {
            holeNumbers[row] = 0;
            holes--;
            irregularities--;
        }
    }

    /** Copies a row within the archetype. The two share their values, which is safe as none is edited in place. */
    void copyRow(int row, Chunk target, int targetRow) {
        target.entities[targetRow] = entities[row];
        float[][] sources = floats;
        float[][] targets = target.floats;
        for (int i = 0; i < sources.length; i++) {
            targets[i][targetRow] = sources[i][row];
        }
        for (int i = 0; i < others.length; i++) {
            Columns.copyElement(others[i], row, target.others[i], targetRow);
        }
        if (changedAt > target.arrivedAt) {
            copyStamps(target);
        }
        for (int i = 0; (irregularities | target.irregularities) != 0 && i < parts.length; i++) {
            parts[i].copySpilled(row, target.parts[i], targetRow);
        }
    }

    private void copyStamps(Chunk target) {
        target.markArrival(arrivedAt);
        for (int i = 0; i < parts.length; i++) {
            target.parts[i].markChanged(parts[i].writtenAt);
        }
    }

    long arrivedAt() {
        return arrivedAt;
    }

    void markArrival(long time) {
        if (time > arrivedAt) {
            synchronized (this) {
                arrivedAt = time;
                changedAt = Math.max(changedAt, time);
            }
        }
    }

    /** Copies the parts that a row has in common with a new row of a neighbouring archetype. */
    void copyRow(int row, Edge edge, Chunk target, int targetRow) {
        float[][] sources = floats;
        float[][] targets = target.floats;
        int[] pairs = edge.floats;
        for (int i = 0; i < pairs.length; i++) {
            targets[Edge.to(pairs[i])][targetRow] = sources[Edge.from(pairs[i])][row];
        }
        for (int pair : edge.others) {
            Columns.copyElement(others[Edge.from(pair)], row, target.others[Edge.to(pair)], targetRow);
        }
        for (int i = 0; irregularities != 0 && i < parts.length; i++) {
            Columns same = target.columns(archetype.parts().get(i));
            if (same != null) {
                parts[i].copySpilled(row, same, targetRow);
            }
        }
    }

    void dropLastRow() {
        size--;
        if (archetype.hasReferences || irregularities != 0) {
            clearRow(size);
        }
    }

    private void clearRow(int row) {
        for (Object array : others) {
            if (array instanceof @Nullable Object[] references) {
                references[row] = null;
            }
        }
        clearHole(row);
        for (int i = 0; irregularities != 0 && i < parts.length; i++) {
            parts[i].setSpilled(row, null);
        }
    }

    void grow(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        for (Columns columns : parts) {
            columns.grow(capacity);
        }
        listArrays();
        archetype.chunksChanged();
    }

    private void listArrays() {
        List<float[]> floatArrays = new ArrayList<>();
        List<Object> otherArrays = new ArrayList<>();
        for (Columns columns : parts) {
            for (Object array : columns.arrays()) {
                if (array instanceof float[] values) {
                    floatArrays.add(values);
                } else {
                    otherArrays.add(array);
                }
            }
        }
        floats = floatArrays.toArray(float[][]::new);
        others = otherArrays.toArray();
    }
}

package dev.keel.ecs.internal.storage;

import java.util.Arrays;

/**
 * A run of entities of one archetype, with the columns of their parts.
 *
 * <p>Rows are dense, except while a loop runs: an entity that leaves then leaves a <i>hole</i>, which still names it.
 */
public final class Chunk {
    private static final int[] NO_HOLES = {};

    final Archetype archetype;
    int[] entities;
    int size;

    /** Holes plus spilled components. While it is zero, a loop needs to test no row. */
    int irregularities;

    private final Columns[] parts;
    private int[] holeNumbers = NO_HOLES;
    private int holes;

    Chunk(Archetype archetype, int capacity) {
        this.archetype = archetype;
        entities = new int[capacity];
        parts = new Columns[archetype.parts().size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new Columns(this, archetype.parts().get(i), capacity);
        }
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

    public int entityAt(int row) {
        return entities[row];
    }

    /** The columns of the part at an index of {@link Archetype#parts}. */
    public Columns columns(int part) {
        return parts[part];
    }

    public boolean isIrregular() {
        return irregularities != 0;
    }

    /** Zero for a live row; for a hole, its place from one among all the holes made since the outermost loop began. */
    public int holeNumber(int row) {
        return row < holeNumbers.length ? holeNumbers[row] : 0;
    }

    int capacity() {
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

    void copyRow(int row, Chunk target, int targetRow) {
        target.entities[targetRow] = entities[row];
        for (int i = 0; i < parts.length; i++) {
            parts[i].copyRow(row, target.parts[i], targetRow);
        }
    }

    void dropLastRow() {
        size--;
        clearHole(size);
        for (Columns columns : parts) {
            columns.dropReferences(size);
        }
    }

    void grow(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        for (Columns columns : parts) {
            columns.grow(capacity);
        }
    }
}

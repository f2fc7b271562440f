package dev.keel.ecs.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the entities that have one exact set of parts. Every chunk but the last is full, and none is empty. */
public final class Archetype {
    private static final int FIRST_CAPACITY = 16;

    // Not a power of two: columns lie back to back in memory, and a stride of whole pages would make
    // the processor confuse a store to one with a load from the next.
    private static final int MAX_CAPACITY = 8000;

    /** The archetype that differs from this one by a single part. */
    final IdentityHashMap<PartType, Archetype> neighbours = new IdentityHashMap<>();

    private final List<PartType> parts;
    private final int[] indexById;
    private final boolean hasBehaviours;
    private final List<Chunk> chunks = new ArrayList<>();
    private @Nullable Chunk spare;
    private int rows;

    Archetype(List<PartType> parts) {
        this.parts = parts;
        indexById = new int[parts.stream().mapToInt(part -> part.id + 1).max().orElse(0)];
        Arrays.fill(indexById, -1);
        for (int i = 0; i < parts.size(); i++) {
            indexById[parts.get(i).id] = i;
        }
        hasBehaviours = !parts.stream().allMatch(PartType::isComponent);
    }

    public List<PartType> parts() {
        return parts;
    }

    public boolean hasBehaviours() {
        return hasBehaviours;
    }

    public List<Chunk> chunks() {
        return chunks;
    }

    /** Holes included. */
    public int rows() {
        return rows;
    }

    /** The index of exactly this part, or -1. */
    public int indexOf(PartType part) {
        return part.id < indexById.length ? indexById[part.id] : -1;
    }

    /** The index of this part, else of the first behaviour that extends or implements it, else -1. */
    public int find(PartType part) {
        int exact = indexOf(part);
        if (exact >= 0 || part.isComponent()) {
            return exact;
        }
        for (int i = 0; i < parts.size(); i++) {
            PartType candidate = parts.get(i);
            if (!candidate.isComponent() && part.javaClass().isAssignableFrom(candidate.javaClass())) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Adds a row, which is then the last of the chunk returned.
     *
     * @param pinned whether a loop may be holding the arrays, which then must not be replaced by longer ones
     */
    Chunk append(int entity, boolean pinned) {
        if (chunks.isEmpty()) {
            addChunk(FIRST_CAPACITY);
        } else if (last().size == last().capacity()) {
            int doubled = Math.min(2 * last().capacity(), MAX_CAPACITY);
            if (pinned || last().capacity() == MAX_CAPACITY) {
                addChunk(doubled);
            } else {
                last().grow(doubled);
            }
        }
        Chunk chunk = last();
        chunk.entities[chunk.size++] = entity;
        rows++;
        return chunk;
    }

    /** Removes a hole by moving the last live row into it. The hole may have gone already, with the end of a chunk. */
    void closeHole(Chunk chunk, int row, EntityTable table) {
        while (rows > 0 && last().holeNumber(last().size - 1) != 0) {
            dropLastRow();
        }
        if (chunk.holeNumber(row) != 0) {
            chunk.clearHole(row);
            removeRow(chunk, row, table);
        }
    }

    /** Rows stay dense so that loops need not test them; the price is that removal reorders them. */
    void removeRow(Chunk chunk, int row, EntityTable table) {
        Chunk last = last();
        if (last != chunk || row != last.size - 1) {
            last.copyRow(last.size - 1, chunk, row);
            table.place(chunk.entities[row], chunk, row);
        }
        dropLastRow();
    }

    private void dropLastRow() {
        last().dropLastRow();
        rows--;
        if (last().size == 0) {
            // Kept, so that an entity going to and fro across a chunk's edge allocates nothing.
            spare = chunks.remove(chunks.size() - 1);
        }
    }

    private void addChunk(int capacity) {
        chunks.add(spare != null ? spare : new Chunk(this, capacity));
        spare = null;
    }

    private Chunk last() {
        return chunks.get(chunks.size() - 1);
    }
}

package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Disabled;
import dev.keel.ecs.OnClock;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the entities that have one exact set of parts. Every chunk but the last is full, and none is empty. */
public final class Archetype {
    /** By their parts' names, so that a loop's order does not depend on which archetypes came first. */
    public static final Comparator<Archetype> ORDER =
            (first, second) -> Arrays.compare(first.partArray, second.partArray, PartType.ORDER);

    private static final int FIRST_CAPACITY = 16;

    /** Whether any column holds objects, which a row that is dropped must let go of. */
    final boolean hasReferences;

    private final List<PartType> parts;
    private final List<Class<?>> classes;
    private final PartType[] partArray;
    private final EntityTable table;
    private final int[] indexById;
    private final boolean hasBehaviours;
    private final boolean hasRequirements;
    private final boolean disabled;
    private final boolean onOwnClock;
    private final List<Chunk> chunks = new ArrayList<>(1);

    private final List<Runnable> watchers = new ArrayList<>(0);

    /** Emptied chunks, so that a crowd going to and fro allocates nothing while there is memory to spare. */
    private final List<SoftReference<Chunk>> retired = new ArrayList<>(0);

    /** By the id of the part that is added or removed. */
    private @Nullable Edge[] edges = {};

    private @Nullable Chunk last;
    private @Nullable Chunk spare;
    private int rows;

    Archetype(List<PartType> parts, EntityTable table) {
        this.parts = parts;
        this.table = table;
        classes = parts.stream().<Class<?>>map(PartType::javaClass).toList();
        partArray = parts.toArray(PartType[]::new);
        indexById = new int[parts.stream().mapToInt(part -> part.id + 1).max().orElse(0)];
        Arrays.fill(indexById, -1);
        for (int i = 0; i < parts.size(); i++) {
            indexById[parts.get(i).id] = i;
        }
        hasReferences = parts.stream().anyMatch(part -> part.columnTypes().contains(Object.class));
        hasBehaviours = !parts.stream().allMatch(PartType::isComponent);
        hasRequirements = parts.stream().anyMatch(PartType::hasRequirements);
        disabled = parts.stream().anyMatch(part -> part.javaClass() == Disabled.class);
        onOwnClock = parts.stream().anyMatch(part -> part.javaClass() == OnClock.class);
    }

    public List<PartType> parts() {
        return parts;
    }

    public List<Class<?>> classes() {
        return classes;
    }

    public boolean hasBehaviours() {
        return hasBehaviours;
    }

    public boolean hasRequirements() {
        return hasRequirements;
    }

    public boolean isDisabled() {
        return disabled;
    }

    public boolean isOnOwnClock() {
        return onOwnClock;
    }

    public List<Chunk> chunks() {
        return chunks;
    }

    /** Its chunks, and then the empty one that it will fill next, if it has that. */
    public Stream<Chunk> allChunks() {
        return Stream.concat(chunks.stream(), Stream.ofNullable(spare));
    }

    /** Calls the watcher once, when {@link #allChunks} or their arrays are no longer the same. */
    public void whenChunksNextChange(Runnable watcher) {
        watchers.add(watcher);
    }

    void chunksChanged() {
        watchers.forEach(Runnable::run);
        watchers.clear();
    }

    /** Holes included. */
    public int rows() {
        return rows;
    }

    /** How many rows its chunks have room for. */
    public long capacity() {
        return allChunks().mapToLong(Chunk::capacity).sum();
    }

    /** Above the id of each of its parts. */
    int idLimit() {
        return indexById.length;
    }

    /** The index of exactly this part, or -1. */
    public int indexOf(PartType part) {
        return part.id < indexById.length ? indexById[part.id] : -1;
    }

    /** The index of this part, else of the first behaviour that extends or implements it, else -1. */
    public int find(PartType part) {
        int exact = indexOf(part);
        return exact >= 0 || part.isComponent() ? exact : findBehaviour(part);
    }

    private int findBehaviour(PartType wanted) {
        for (int i = 0; i < partArray.length; i++) {
            if (partArray[i].isA(wanted)) {
                return i;
            }
        }
        return -1;
    }

    @Nullable
    Edge edge(PartType toggled) {
        return toggled.id < edges.length ? edges[toggled.id] : null;
    }

    Edge connect(PartType toggled, Archetype target) {
        if (toggled.id >= edges.length) {
            edges = Arrays.copyOf(edges, toggled.id + 1);
        }
        Edge edge = new Edge(this, target);
        edges[toggled.id] = edge;
        return edge;
    }

    /**
     * The last chunk, once it has room for at least one row.
     *
     * @param wanted how many rows are about to come
     * @param pinned whether a loop may be holding the arrays, which then must not be replaced by longer ones
     */
    Chunk withRoom(int wanted, boolean pinned) {
        Chunk chunk = last;
        return chunk != null && chunk.size < chunk.capacity() ? chunk : makeRoom(wanted, pinned);
    }

    private Chunk makeRoom(int wanted, boolean pinned) {
        int capacity = last == null ? 0 : last.capacity();
        int larger = (int) Math.min(
                Math.max(Math.max(FIRST_CAPACITY, 2L * capacity), (long) capacity + wanted), Chunk.MAX_CAPACITY);
        if (last != null && !pinned && capacity < Chunk.MAX_CAPACITY) {
            last.grow(larger);
            return last;
        }
        Chunk added = spare != null ? spare : newChunk(larger);
        chunks.add(added);
        spare = null;
        last = added;
        return added;
    }

    private Chunk newChunk(int capacity) {
        Chunk chunk = null;
        while (chunk == null && capacity == Chunk.MAX_CAPACITY && !retired.isEmpty()) {
            chunk = retired.remove(retired.size() - 1).get();
        }
        chunk = chunk != null ? chunk : new Chunk(this, capacity);
        table.chunks.add(chunk);
        return chunk;
    }

    /** Puts an entity in the next row of the chunk that {@link #withRoom} gave, and returns that row. */
    int append(Chunk chunk, int entity) {
        int row = chunk.size++;
        chunk.entities[row] = entity;
        rows++;
        table.place(entity, chunk, row);
        return row;
    }

    /** Gives new entities the next rows of the chunk that {@link #withRoom} gave. */
    void appendNew(Chunk chunk, int count) {
        table.allocate(chunk, chunk.size, count);
        chunk.size += count;
        rows += count;
    }

    /** Puts a run of entities in the next rows of the chunk that {@link #withRoom} gave. */
    void append(Chunk chunk, int[] entities, int from, int count) {
        System.arraycopy(entities, from, chunk.entities, chunk.size, count);
        table.revive(chunk, chunk.size, count);
        chunk.size += count;
        rows += count;
    }

    void clear() {
        chunks.forEach(table.chunks::discard);
        chunks.clear();
        last = null;
        rows = 0;
    }

    /** Removes a hole by moving the last live row into it. The hole may have gone already, with the end of a chunk. */
    void closeHole(Chunk chunk, int row) {
        while (last != null && last.holeNumber(last.size - 1) != 0) {
            dropLastRow(last);
        }
        if (chunk.holeNumber(row) != 0) {
            chunk.clearHole(row);
            removeRow(chunk, row);
        }
    }

    /** Rows stay dense so that loops need not test them; the price is that removal reorders them. */
    void removeRow(Chunk chunk, int row) {
        Chunk end = Objects.requireNonNull(last);
        if (end != chunk || row != end.size - 1) {
            end.copyRow(end.size - 1, chunk, row);
            table.place(chunk.entities[row], chunk, row);
        }
        dropLastRow(end);
    }

    private void dropLastRow(Chunk end) {
        end.dropLastRow();
        rows--;
        if (end.size == 0) {
            dropLastChunk();
        }
    }

    private void dropLastChunk() {
        if (spare != null) {
            table.chunks.discard(spare);
            if (spare.capacity() == Chunk.MAX_CAPACITY) {
                retired.add(new SoftReference<>(spare));
            }
        }
        // Kept, so that an entity going to and fro across a chunk's edge allocates nothing.
        spare = chunks.remove(chunks.size() - 1);
        last = chunks.isEmpty() ? null : chunks.get(chunks.size() - 1);
    }
}

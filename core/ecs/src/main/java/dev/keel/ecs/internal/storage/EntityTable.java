package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Entity;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Hands out entity indexes, and knows each living entity's generation and row.
 *
 * <p>An entity is two neighbouring ints, so that finding it takes one cache line and moving it no write barrier.
 */
public final class EntityTable {
    static final int MAX_ENTITIES = 1_000_000_000;

    private static final AtomicInteger WORLDS = new AtomicInteger();
    private static final int ROW_MASK = (1 << Chunk.ROW_BITS) - 1;

    final Chunks chunks = new Chunks();

    private final int worldId = WORLDS.incrementAndGet();

    /**
     * For a living entity its generation, then its chunk's id and its row. For a dead one the complement of its last
     * generation, then the next free index.
     */
    private int[] slots = new int[128];

    private int used;
    private int firstFree = -1;

    /** A handle to the entity that has an index, or last had it. */
    public Entity entity(int index) {
        return entity(index, generation(index));
    }

    public Entity entity(int index, int generation) {
        return new Entity(index, generation, worldId);
    }

    public int generation(int index) {
        int stored = slots[2 * index];
        return stored ^ (stored >> 31);
    }

    public boolean isAlive(int index) {
        return index >= 0 && index < used && slots[2 * index] >= 0;
    }

    public boolean isAlive(Entity entity) {
        int index = Objects.requireNonNull(entity, "The entity is null").index();
        return entity.worldId() == worldId
                && (index | entity.generation()) >= 0
                && index < used
                && slots[2 * index] == entity.generation();
    }

    /** The index of an entity that must be alive. */
    public int require(Entity entity) {
        if (!isAlive(entity)) {
            throw notAlive(entity);
        }
        return entity.index();
    }

    public void requireOfThisWorld(Entity entity) {
        if (Objects.requireNonNull(entity, "The entity is null").worldId() != worldId) {
            throw notAlive(entity);
        }
    }

    private IllegalArgumentException notAlive(Entity entity) {
        return new IllegalArgumentException(
                entity.worldId() == worldId
                        ? entity
                                + " is dead: it was destroyed. Fix: ask world.isAlive(entity) before using one you kept"
                        : entity + " belongs to another world. Fix: use it with the world that spawned it");
    }

    public Chunk chunk(int index) {
        return chunks.get(slots[2 * index + 1] >>> Chunk.ROW_BITS);
    }

    public int row(int index) {
        return slots[2 * index + 1] & ROW_MASK;
    }

    /** How many of a list's entities, from a living one on, are in consecutive rows. */
    public int countNeighbours(List<Entity> list, int first) {
        int index = list.get(first).index();
        int place = slots[2 * index + 1];
        int count = 1;
        for (int most = list.size() - first; count < most; count++) {
            Entity next = list.get(first + count);
            if (!isAlive(next) || slots[2 * next.index() + 1] != place + count) {
                break;
            }
        }
        return count;
    }

    public long bytes() {
        return (long) Integer.BYTES * slots.length;
    }

    /** Makes room for this many indexes beyond the free ones. */
    private void reserve(int more) {
        if (more > slots.length / 2 - used) {
            if (more > MAX_ENTITIES - used) {
                throw new IllegalStateException(
                        "A world holds at most " + MAX_ENTITIES + " entities. Fix: spawn fewer, or destroy some");
            }
            slots = Arrays.copyOf(slots, 2 * Math.min(Math.max(used + more, 2 * used), MAX_ENTITIES));
        }
    }

    void reserveOne() {
        if (2 * used == slots.length && firstFree < 0) {
            reserve(1);
        }
    }

    /** Makes room for {@code count} more entities, which may take free indexes. */
    void reserveFor(int count) {
        int fresh = count;
        for (int free = firstFree; free >= 0 && fresh > 0; free = slots[2 * free + 1]) {
            fresh--;
        }
        reserve(fresh);
    }

    int allocate() {
        if (firstFree >= 0) {
            int index = firstFree;
            firstFree = slots[2 * index + 1];
            slots[2 * index] = ~slots[2 * index] + 1;
            return index;
        }
        return used++;
    }

    /** Puts new entities in a run of rows, for which there is {@linkplain #reserveFor room}. */
    void allocate(Chunk chunk, int from, int count) {
        int row = from;
        for (; row < from + count && firstFree >= 0; row++) {
            chunk.entities[row] = allocate();
            place(chunk.entities[row], chunk, row);
        }
        int first = used - row;
        used += from + count - row;
        for (; row < from + count; row++) {
            chunk.entities[row] = first + row;
            place(first + row, chunk, row);
        }
    }

    void place(int index, Chunk chunk, int row) {
        slots[2 * index + 1] = chunk.id << Chunk.ROW_BITS | row;
    }

    public int[] generations() {
        int[] generations = new int[used];
        for (int index = 0; index < generations.length; index++) {
            generations[index] = generation(index);
        }
        return generations;
    }

    /** In the order that they will be taken. */
    public int[] freeIndexes() {
        return IntStream.iterate(firstFree, free -> free >= 0, free -> slots[2 * free + 1])
                .toArray();
    }

    /** Starts again with these indexes, all dead until {@link #revive}. */
    void reset(int[] generations, int[] free) {
        used = generations.length;
        int[] fresh = new int[2 * Math.max(used, 64)];
        for (int index = 0; index < generations.length; index++) {
            fresh[2 * index] = ~generations[index];
        }
        firstFree = -1;
        for (int i = free.length - 1; i >= 0; i--) {
            fresh[2 * free[i] + 1] = firstFree;
            firstFree = free[i];
        }
        slots = fresh;
    }

    /** Brings the entities of a run of rows to life, in their last generations. */
    void revive(Chunk chunk, int from, int count) {
        for (int row = from; row < from + count; row++) {
            int index = chunk.entities[row];
            slots[2 * index] = ~slots[2 * index];
            place(index, chunk, row);
        }
    }

    void kill(int index) {
        slots[2 * index] = ~slots[2 * index];
    }

    void recycle(int index) {
        // An index that has run out of generations is retired, so that no dead handle comes back to life.
        if (generation(index) < Integer.MAX_VALUE) {
            slots[2 * index + 1] = firstFree;
            firstFree = index;
        }
    }
}

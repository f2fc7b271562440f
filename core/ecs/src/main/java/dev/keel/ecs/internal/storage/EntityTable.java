package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Entity;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Hands out entity indexes, and knows each living entity's generation and row. */
public final class EntityTable {
    private static final AtomicInteger WORLDS = new AtomicInteger();

    private final int worldId = WORLDS.incrementAndGet();
    private int[] generations = new int[64];
    private @Nullable Chunk[] chunks = new Chunk[64];

    /** For a free index, the next free one. */
    private int[] rows = new int[64];

    private int used;
    private int firstFree = -1;

    public Entity entity(int index) {
        return new Entity(index, generations[index], worldId);
    }

    public boolean isAlive(int index) {
        return index >= 0 && index < used && chunks[index] != null;
    }

    public boolean isAlive(Entity entity) {
        return entity.worldId() == worldId
                && isAlive(entity.index())
                && generations[entity.index()] == entity.generation();
    }

    /** The index of an entity that must be alive. */
    public int require(Entity entity) {
        if (isAlive(Objects.requireNonNull(entity, "The entity is null"))) {
            return entity.index();
        }
        throw new IllegalArgumentException(
                entity.worldId() == worldId
                        ? entity
                                + " is dead: it was destroyed. Fix: ask world.isAlive(entity) before using one you kept"
                        : entity + " belongs to another world. Fix: use it with the world that spawned it");
    }

    public Chunk chunk(int index) {
        return Objects.requireNonNull(chunks[index]);
    }

    public int row(int index) {
        return rows[index];
    }

    int allocate() {
        if (firstFree >= 0) {
            int index = firstFree;
            firstFree = rows[index];
            return index;
        }
        if (used == rows.length) {
            int capacity = used + used / 2;
            generations = Arrays.copyOf(generations, capacity);
            chunks = Arrays.copyOf(chunks, capacity);
            rows = Arrays.copyOf(rows, capacity);
        }
        return used++;
    }

    void place(int index, Chunk chunk, int row) {
        chunks[index] = chunk;
        rows[index] = row;
    }

    void kill(int index) {
        chunks[index] = null;
    }

    void recycle(int index) {
        // An index that has run out of generations is retired, so that no dead handle comes back to life.
        if (generations[index] < Integer.MAX_VALUE) {
            generations[index]++;
            rows[index] = firstFree;
            firstFree = index;
        }
    }
}

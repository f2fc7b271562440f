package dev.keel.ecs.internal.storage;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's chunks by id, which is how the entity table points at them. */
final class Chunks {
    private static final int MAX_CHUNKS = 1 << (Integer.SIZE - Chunk.ROW_BITS);

    private final Deque<Integer> freeIds = new ArrayDeque<>();
    private @Nullable Chunk[] byId = new Chunk[16];
    private int used;

    Chunk get(int id) {
        return Objects.requireNonNull(byId[id]);
    }

    void add(Chunk chunk) {
        if (freeIds.isEmpty()) {
            if (used == MAX_CHUNKS) {
                throw new IllegalStateException(
                        "A world holds at most " + MAX_CHUNKS
                                + " chunks, and each set of parts in use takes at least one. Fix: use fewer combinations of tags");
            }
            if (used == byId.length) {
                byId = Arrays.copyOf(byId, 2 * used);
            }
            freeIds.push(used++);
        }
        chunk.id = freeIds.pop();
        byId[chunk.id] = chunk;
        chunk.archetype.chunksChanged();
    }

    void discard(Chunk chunk) {
        byId[chunk.id] = null;
        freeIds.push(chunk.id);
        chunk.archetype.chunksChanged();
    }
}

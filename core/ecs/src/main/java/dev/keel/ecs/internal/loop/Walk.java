package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Storage;
import org.jspecify.annotations.Nullable;

/**
 * A loop on the world's own thread, whose body may change anything.
 *
 * <p>It visits the rows that existed when it began. An entity that has since moved to another archetype is reached
 * through the hole it left, and so exactly once.
 */
final class Walk {
    private final Storage storage;
    private final Pass pass;
    private int[] sizesAtStart = new int[16];
    private long startedAt;

    Walk(Storage storage) {
        this.storage = storage;
        pass = new Pass(storage, storage.holds(), this::stamp);
    }

    /**
     * @param plan null for the plain loop
     * @param since the time after which a watched component must have changed
     * @param startedAt the time that the query will take as its last run, or zero if it watches nothing
     */
    void run(
            Selection selection,
            Object body,
            Signature signature,
            @Nullable Plan plan,
            @Nullable Object commands,
            long since,
            long startedAt) {
        Stop[] stops = selection.stops();
        boolean mayGrow = plan == null || plan.mayUseWorld();
        if (mayGrow) {
            noteSizes(stops);
        }
        this.startedAt = startedAt;
        pass.begin(selection, body, signature, plan);
        pass.setCommands(commands);
        storage.enterLoop();
        try {
            for (int i = 0; i < stops.length; i++) {
                Chunk chunk = stops[i].chunk;
                int end = mayGrow ? sizesAtStart[i] : chunk.size();
                if (end > 0 && (startedAt == 0 || selection.filter.acceptsChanges(chunk, since))) {
                    pass.run(stops[i], 0, end);
                }
            }
        } finally {
            pass.end();
            storage.exitLoop();
        }
    }

    private void noteSizes(Stop[] stops) {
        if (sizesAtStart.length < stops.length) {
            sizesAtStart = new int[2 * stops.length];
        }
        for (int i = 0; i < stops.length; i++) {
            sizesAtStart[i] = stops[i].chunk.size();
        }
    }

    /** A query is not shown its own writes as changes, unless hiding them would hide them from a nested query too. */
    private long stamp() {
        return startedAt != 0 && storage.time() == startedAt + 1 ? startedAt : storage.time();
    }
}

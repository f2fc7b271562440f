package dev.keel.ecs.internal.storage;

import org.jspecify.annotations.Nullable;

/** A short cut to {@link PartType#of}, which is a third of the cost of a read. It is a world's own, to pin no class. */
public final class KnownParts {
    private static final int SLOTS = 512;

    private final @Nullable PartType[] byHash = new PartType[SLOTS];

    KnownParts() {}

    public PartType of(Class<?> type) {
        PartType known = byHash[System.identityHashCode(type) & (SLOTS - 1)];
        return known != null && known.javaClass() == type ? known : find(type);
    }

    public PartType ofValue(Object part) {
        return part == null || part instanceof Class<?> ? PartType.ofValue(part) : of(part.getClass());
    }

    private PartType find(Class<?> type) {
        PartType part = PartType.of(type);
        // The first to come keeps the slot: two classes that took turns at it would be slower than no short cut.
        int slot = System.identityHashCode(type) & (SLOTS - 1);
        if (byHash[slot] == null) {
            byHash[slot] = part;
        }
        return part;
    }
}

package dev.keel.ecs.internal.storage;

import org.jspecify.annotations.Nullable;

/** A short cut to {@link PartType#of}, which is a third of the cost of a read. It is a world's own, to pin no class. */
public final class KnownParts {
    private static final int SLOTS = 512;

    private final @Nullable PartType[] byHash = new PartType[SLOTS];

    KnownParts() {}

    public PartType of(Class<?> type) {
        PartType known = byHash[slotOf(type)];
        return known != null && known.javaClass() == type ? known : remember(PartType.of(type));
    }

    public PartType ofValue(Object part) {
        PartType known = part == null ? null : byHash[slotOf(part.getClass())];
        return known != null && known.javaClass() == part.getClass() ? known : remember(PartType.ofValue(part));
    }

    private PartType remember(PartType part) {
        // The first to come keeps the slot: two classes that took turns at it would be slower than no short cut.
        int slot = slotOf(part.javaClass());
        if (byHash[slot] == null) {
            byHash[slot] = part;
        }
        return part;
    }

    private static int slotOf(Class<?> type) {
        return System.identityHashCode(type) & (SLOTS - 1);
    }
}

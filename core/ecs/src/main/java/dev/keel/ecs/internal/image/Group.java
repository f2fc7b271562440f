package dev.keel.ecs.internal.image;

import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.PartType;
import java.util.Map;

/** Entities that are to have the same parts, in the order of their rows. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Group(int[] entities, Map<PartType, Source> parts) {
    /** The values of one part. Whatever could be refused has been. */
    @FunctionalInterface
    public interface Source {
        /** Stores {@code count} rows, from the one at {@code from}, in the target's rows from {@code at}. */
        void copy(int from, Columns target, int at, int count);

        /** Of values that have been through {@link PartType#detach}. */
        static Source of(Object[] values) {
            return (from, target, at, count) -> {
                for (int i = 0; i < count; i++) {
                    target.store(at + i, values[from + i]);
                }
            };
        }
    }
}

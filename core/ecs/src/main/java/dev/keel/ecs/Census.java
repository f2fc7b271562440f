package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a world holds, disabled entities included. Bytes are those of its arrays, with their spare room; a reference
 * counts as four, and what it refers to is not counted.
 *
 * @param archetypes how many different sets of parts the entities have
 * @param bytes those of all the parts, and of the tables that find them
 * @param parts the largest first
 */
public record Census(int entities, int archetypes, long bytes, List<Share> parts) {
    /** How many entities have a part of exactly this class, and the bytes that takes. */
    public record Share(Class<?> type, int count, long bytes) {}

    /** The share of one class, which may be nothing. */
    public Share of(Class<?> type) {
        return parts.stream().filter(share -> share.type == type).findFirst().orElse(new Share(type, 0, 0));
    }

    static Census take(Storage storage) {
        Map<Class<?>, Share> shares = new HashMap<>();
        int entities = 0;
        int archetypes = 0;
        long bytes = storage.entities().bytes();
        for (Archetype archetype : storage.archetypes()) {
            int count = archetype.chunks().stream().mapToInt(Chunk::entityCount).sum();
            long capacity = archetype.capacity();
            entities += count;
            archetypes += count > 0 ? 1 : 0;
            bytes += capacity * Integer.BYTES;
            for (PartType part : archetype.parts()) {
                Share share = new Share(part.javaClass(), count, capacity * bytesOfRow(part));
                shares.merge(share.type, share, (a, b) -> new Share(a.type, a.count + b.count, a.bytes + b.bytes));
                bytes += share.bytes;
            }
        }
        List<Share> parts = shares.values().stream()
                .filter(share -> share.count > 0 || share.bytes > 0)
                .sorted(Comparator.comparingLong(Share::bytes).reversed().thenComparing(share -> share.type.getName()))
                .toList();
        return new Census(entities, archetypes, bytes, parts);
    }

    private static int bytesOfRow(PartType part) {
        return part.columnTypes().stream()
                .mapToInt(type -> switch (type.getName()) {
                    case "boolean", "byte" -> 1;
                    case "char", "short" -> 2;
                    case "long", "double" -> 8;
                    default -> 4;
                })
                .sum();
    }
}

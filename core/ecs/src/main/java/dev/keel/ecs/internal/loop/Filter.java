package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.PartType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A query's conditions, apart from its body's parameters.
 *
 * @param anyOf groups, of each of which an entity needs at least one part
 * @param watched components of which at least one must have changed
 */
public record Filter(List<List<PartType>> anyOf, List<PartType> excluded, List<PartType> watched) {
    public static final Filter NONE = new Filter(List.of(), List.of(), List.of());

    public Filter with(Class<?>... types) {
        return new Filter(plus(anyOf, parts(types).stream().map(List::of).toList()), excluded, watched);
    }

    public Filter withAny(Class<?>... types) {
        if (types.length == 0) {
            throw new IllegalArgumentException("withAny() of no classes would match nothing. Fix: name at least one");
        }
        return new Filter(plus(anyOf, List.of(parts(types))), excluded, watched);
    }

    public Filter without(Class<?>... types) {
        return new Filter(anyOf, plus(excluded, parts(types)), watched);
    }

    public Filter changed(Class<?>... types) {
        for (PartType part : parts(types)) {
            if (!part.isComponent()) {
                throw new IllegalArgumentException(part
                        + " is a behaviour, whose changes the world cannot see. Fix: keep that data in a component");
            }
        }
        return new Filter(with(types).anyOf, excluded, plus(watched, parts(types)));
    }

    // Indexed loops here and below: these run inside loops that must not allocate.
    boolean accepts(Archetype archetype) {
        for (int i = 0; i < anyOf.size(); i++) {
            if (!hasAny(archetype, anyOf.get(i))) {
                return false;
            }
        }
        return !hasAny(archetype, excluded);
    }

    boolean acceptsChanges(Chunk chunk, long since) {
        for (int i = 0; i < watched.size(); i++) {
            if (chunk.columns(chunk.archetype().indexOf(watched.get(i))).changedAt() > since) {
                return true;
            }
        }
        return watched.isEmpty();
    }

    private static boolean hasAny(Archetype archetype, List<PartType> parts) {
        for (int i = 0; i < parts.size(); i++) {
            if (archetype.find(parts.get(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static List<PartType> parts(Class<?>[] types) {
        return Arrays.stream(types).map(PartType::of).toList();
    }

    private static <T> List<T> plus(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Disabled;
import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A query's conditions, apart from its body's parameters.
 *
 * @param anyOf groups, of each of which an entity needs at least one part
 * @param watched components of which at least one must have changed
 */
public record Filter(
        List<List<PartType>> anyOf, List<PartType> excluded, List<PartType> watched, boolean withDisabled) {
    public static final Filter NONE = new Filter(List.of(), List.of(), List.of(), false);

    public Filter with(Class<?>... types) {
        return new Filter(plus(anyOf, parts(types).stream().map(List::of).toList()), excluded, watched, withDisabled);
    }

    public Filter withAny(Class<?>... types) {
        if (types.length == 0) {
            throw new IllegalArgumentException("withAny() of no classes would match nothing. Fix: name at least one");
        }
        return new Filter(plus(anyOf, List.of(parts(types))), excluded, watched, withDisabled);
    }

    public Filter without(Class<?>... types) {
        return new Filter(anyOf, plus(excluded, parts(types)), watched, withDisabled);
    }

    public Filter changed(Class<?>... types) {
        for (PartType part : parts(types)) {
            if (!part.isComponent()) {
                throw new IllegalArgumentException(part
                        + " is a behaviour, whose changes the world cannot see. Fix: keep that data in a component");
            }
        }
        return new Filter(with(types).anyOf, excluded, plus(watched, parts(types)), withDisabled);
    }

    public Filter includeDisabled() {
        return new Filter(anyOf, excluded, watched, true);
    }

    boolean asksForDisabled() {
        return withDisabled
                || anyOf.stream().flatMap(List::stream).anyMatch(part -> part.javaClass() == Disabled.class);
    }

    /** Such as {@code [Position, Red or Blue, no Frozen]}. */
    String describe(List<Class<?>> parameters) {
        List<String> words = new ArrayList<>();
        parameters.forEach(type -> words.add(type.getSimpleName()));
        anyOf.forEach(group -> words.add(group.stream().map(PartType::toString).collect(Collectors.joining(" or "))));
        excluded.forEach(part -> words.add("no " + part));
        watched.forEach(part -> words.add("changed " + part));
        return words.toString();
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

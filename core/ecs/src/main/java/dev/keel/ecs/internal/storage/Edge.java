package dev.keel.ecs.internal.storage;

import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The way from an archetype to the one with a part more or less: where each of a chunk's arrays goes, or -1. */
final class Edge {
    final Archetype target;
    final int[] floats;
    final int[] others;

    Edge(Archetype from, Archetype target) {
        this.target = target;
        floats = map(from, target, type -> type == float.class);
        others = map(from, target, type -> type != float.class);
    }

    private static int[] map(Archetype from, Archetype target, Predicate<Class<?>> kind) {
        int[] starts = new int[target.parts().size() + 1];
        for (int i = 0; i < target.parts().size(); i++) {
            starts[i + 1] = starts[i] + count(target.parts().get(i), kind);
        }
        return from.parts().stream()
                .flatMapToInt(part -> {
                    int position = target.indexOf(part);
                    return IntStream.range(0, count(part, kind)).map(i -> position < 0 ? -1 : starts[position] + i);
                })
                .toArray();
    }

    private static int count(PartType part, Predicate<Class<?>> kind) {
        return (int) part.columnTypes().stream().filter(kind).count();
    }
}

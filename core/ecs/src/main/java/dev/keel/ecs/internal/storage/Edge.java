package dev.keel.ecs.internal.storage;

import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The way from an archetype to the one with a part more or less: pairs of a chunk's arrays, from and to. */
final class Edge {
    private static final int HALF = 16;

    final Archetype target;
    final int[] floats;
    final int[] others;

    Edge(Archetype from, Archetype target) {
        this.target = target;
        floats = pairs(from, target, type -> type == float.class);
        others = pairs(from, target, type -> type != float.class);
    }

    static int from(int pair) {
        return pair >>> HALF;
    }

    static int to(int pair) {
        return pair & ((1 << HALF) - 1);
    }

    private static int[] pairs(Archetype from, Archetype target, Predicate<Class<?>> kind) {
        int[] sources = starts(from, kind);
        int[] targets = starts(target, kind);
        IntStream.Builder pairs = IntStream.builder();
        for (int i = 0; i < from.parts().size(); i++) {
            int position = target.indexOf(from.parts().get(i));
            for (int array = 0; position >= 0 && array < sources[i + 1] - sources[i]; array++) {
                pairs.add((sources[i] + array) << HALF | (targets[position] + array));
            }
        }
        return pairs.build().toArray();
    }

    private static int[] starts(Archetype archetype, Predicate<Class<?>> kind) {
        int[] starts = new int[archetype.parts().size() + 1];
        for (int i = 0; i < archetype.parts().size(); i++) {
            starts[i + 1] = starts[i] + count(archetype.parts().get(i), kind);
        }
        if (starts[starts.length - 1] > 1 << HALF) {
            throw new IllegalArgumentException("An entity's parts have over 65,536 fields. Fix: use arrays for some");
        }
        return starts;
    }

    private static int count(PartType part, Predicate<Class<?>> kind) {
        return (int) part.columnTypes().stream().filter(kind).count();
    }
}

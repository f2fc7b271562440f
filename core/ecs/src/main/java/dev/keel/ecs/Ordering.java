package dev.keel.ecs;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts each thing after those that must precede it, and otherwise keeps the order given. */
final class Ordering<T> {
    private final Function<T, List<T>> predecessors;
    private final Function<T, String> name;
    private final String cycleMessage;

    /** @param cycleMessage has a {@code %s} for the cycle, in which each thing is followed by one that precedes it */
    Ordering(Function<T, List<T>> predecessors, Function<T, String> name, String cycleMessage) {
        this.predecessors = predecessors;
        this.name = name;
        this.cycleMessage = cycleMessage;
    }

    /** The things and all that precede them. */
    List<T> sort(Collection<T> things) {
        Set<T> sorted = new LinkedHashSet<>();
        things.forEach(thing -> place(thing, new LinkedHashSet<>(), sorted));
        return List.copyOf(sorted);
    }

    private void place(T thing, Set<T> waiting, Set<T> sorted) {
        if (sorted.contains(thing)) {
            return;
        }
        if (waiting.contains(thing)) {
            String cycle = Stream.concat(waiting.stream().dropWhile(other -> !other.equals(thing)), Stream.of(thing))
                    .map(name)
                    .collect(Collectors.joining(" -> "));
            throw new IllegalArgumentException(cycleMessage.replace("%s", cycle));
        }
        waiting.add(thing);
        predecessors.apply(thing).forEach(earlier -> place(earlier, waiting, sorted));
        waiting.remove(thing);
        sorted.add(thing);
    }
}

package dev.keel.ecs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Works out the order of a world's systems. It is the system with the constraint that moves: back to just after those
 * it must follow, or forward to just before those it must precede. The others keep their places.
 */
final class SystemOrder {
    private static final Comparator<ScheduledSystem> BY_RANK =
            Comparator.comparing(ScheduledSystem::phase).thenComparingInt(system -> system.place.rank());

    private final Map<String, ScheduledSystem> byName;
    private final List<ScheduledSystem> preferred;
    private final Map<ScheduledSystem, List<ScheduledSystem>> predecessors = new HashMap<>();

    SystemOrder(Map<String, ScheduledSystem> byName) {
        this.byName = byName;
        preferred = byName.values().stream().sorted(BY_RANK).toList();
        for (ScheduledSystem system : preferred) {
            named(system.place.before()).forEach(later -> link(system, later));
            named(system.place.after()).forEach(earlier -> link(earlier, system));
        }
    }

    List<ScheduledSystem> sort() {
        Ordering<ScheduledSystem> ordering = new Ordering<>(
                system -> predecessors.getOrDefault(system, List.of()),
                ScheduledSystem::toString,
                "Systems must each run after the next, in a cycle: %s. Fix: drop one of their before or after constraints");
        Map<ScheduledSystem, Integer> places = new HashMap<>();
        preferred.forEach(system -> places.put(system, places.size()));
        for (ScheduledSystem system : ordering.sort(preferred)) {
            for (ScheduledSystem earlier : named(system.place.after())) {
                places.merge(system, places.getOrDefault(earlier, 0), Math::max);
            }
        }
        return ordering.sort(preferred.stream()
                .sorted(Comparator.comparingInt(system -> places.getOrDefault(system, 0)))
                .toList());
    }

    private List<ScheduledSystem> named(List<String> names) {
        return names.stream().map(byName::get).filter(Objects::nonNull).toList();
    }

    private void link(ScheduledSystem earlier, ScheduledSystem later) {
        if (earlier.phase().compareTo(later.phase()) > 0) {
            throw new IllegalArgumentException(
                    "The system %s cannot run before %s, since %s comes after %s. Fix: drop the constraint, or put both in one phase"
                            .formatted(earlier, later, earlier.phase(), later.phase()));
        }
        predecessors.computeIfAbsent(later, key -> new ArrayList<>()).add(earlier);
    }
}

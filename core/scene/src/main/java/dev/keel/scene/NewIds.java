package dev.keel.scene;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes up the ids of one file from its objects' names, so that a reference is readable: {@code door}, {@code door-2}. */
final class NewIds {
    private final Set<String> taken;
    private final Map<String, Integer> counts = new HashMap<>();

    NewIds(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    String next(@Nullable String name) {
        String words = name == null ? "" : name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", " ");
        String stem = words.isBlank() ? "object" : words.strip().replace(' ', '-');
        String id = stem;
        while (!taken.add(id)) {
            id = stem + "-" + counts.merge(stem, 2, (count, unused) -> count + 1);
        }
        return id;
    }
}

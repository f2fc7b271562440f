package dev.keel.scene;

import dev.keel.reflect.Location;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ids of one file. Each is a route down from the file's root, so one scope serves every instance of a prefab. */
final class IdScope {
    /** {@code serial} tells whether the route still ends at the same object: an instance may have swapped a prefab on it. */
    record Route(
            List<Integer> positions, int serial, @Nullable Location location) {
        <B extends Branch<B>> @Nullable B follow(B root) {
            B at = root;
            for (int i = 0; i < positions.size() && at != null; i++) {
                at = at.child(positions.get(i));
            }
            return at != null && (positions.isEmpty() || at.serial() == serial) ? at : null;
        }
    }

    private final Map<String, Route> routes = new LinkedHashMap<>();
    private final Suggestions suggestions = new Suggestions();

    /** The scope of the prefab that this file is a variant of, whose ids it can use as its own. */
    private @Nullable IdScope base;

    void inherit(@Nullable IdScope base) {
        this.base = base;
    }

    /** Returns the route that has this id already, if one does. */
    @Nullable
    Route add(String id, Route route) {
        return routes.putIfAbsent(id, route);
    }

    @Nullable
    Route find(String id) {
        Route own = routes.get(id);
        return own != null || base == null ? own : base.find(id);
    }

    String suggest(String id) {
        return suggestions.suggest(
                "@" + id, () -> ids().stream().map(known -> "@" + known).toList());
    }

    Set<String> ids() {
        Set<String> ids = new LinkedHashSet<>(routes.keySet());
        if (base != null) {
            ids.addAll(base.ids());
        }
        return ids;
    }
}

package dev.keel.lua.internal.bridge;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The numbers by which Lua knows places and members' names, since only numbers cross cheaply. A lasting place has a
 * positive one for good. Any other is lent a negative one by Lua, which lends it again once its view is collected.
 */
final class Places {
    /** The place of an object itself. */
    static final int OBJECT = 1;

    private final Handles handles;
    private final List<Place> lasting = new ArrayList<>();
    private final List<Place> lent = new ArrayList<>();
    private final Map<Root, Place> roots = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> slots = new HashMap<>();

    Places(Handles handles) {
        this.handles = handles;
        idOf(of(new Root.Self()));
    }

    Place of(Root root) {
        return root instanceof Root.Held
                ? new Place(handles, root)
                : roots.computeIfAbsent(root, key -> new Place(handles, key));
    }

    Place part(Type<?> type) {
        return of(new Root.Part(type));
    }

    int idOf(Place place) {
        if (place.id == 0) {
            lasting.add(place);
            place.id = lasting.size();
        }
        return place.id;
    }

    void lend(long id, Place place) {
        // A number is skipped if Lua fails to make its view.
        while (lent.size() < -id) {
            lent.add(place);
        }
        lent.set((int) -id - 1, place);
    }

    Place get(long id) {
        List<Place> places = id > 0 ? lasting : lent;
        long position = Math.abs(id) - 1;
        if (position < 0 || position >= places.size()) {
            throw new PathException("this is not a view");
        }
        return places.get((int) position);
    }

    /** Only for names that a type has, of which there are few. */
    int slotOf(String name) {
        return slots.computeIfAbsent(name, key -> {
            names.add(key);
            return names.size() - 1;
        });
    }

    String name(long slot) {
        return names.get((int) slot);
    }
}

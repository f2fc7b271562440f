package dev.keel.render.internal.sprite;

import java.util.LinkedHashSet;
import java.util.Set;

/** The items of the world, or those of the overlay, with counts of the changes that can affect their order. */
final class Plane {
    private final Set<Item> items = new LinkedHashSet<>();

    /** Rises when an item comes or goes, or changes its quads, their sheets or its group. */
    long changes;

    long moves;

    /** Only these matter to a view that looks along Z, as that of a flat game does. */
    long movesInZ;

    Set<Item> items() {
        return items;
    }

    void add(Item item) {
        items.add(item);
        changes++;
    }

    void remove(Item item) {
        items.remove(item);
        changes++;
    }
}

package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Storage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** What all the queries of one world share, so that running one allocates nothing and a new one starts warm. */
public final class Walks {
    final Storage storage;
    private final Map<Filter, Map<Signature, Selection>> selections = new HashMap<>();
    private final Deque<Walk> idle = new ArrayDeque<>();

    public Walks(Storage storage) {
        this.storage = storage;
    }

    Map<Signature, Selection> selections(Filter filter) {
        return selections.computeIfAbsent(filter, key -> new HashMap<>());
    }

    Walk borrow() {
        return idle.isEmpty() ? new Walk(storage) : idle.pop();
    }

    void giveBack(Walk walk) {
        idle.push(walk);
    }
}

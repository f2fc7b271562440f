package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Storage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** What all the queries of one world share, so that running one allocates nothing and a new one starts warm. */
public final class Walks {
    final Storage storage;
    final Tasks tasks;

    /** Makes the {@code Commands} through which a body fills a queue. */
    final Function<CommandQueue, Object> commands;

    /** Does what had to wait for bodies to let go of their components. */
    final Runnable afterLoop;

    private final Map<Filter, Map<Signature, Selection>> selections = new HashMap<>();
    private final Deque<Walk> idle = new ArrayDeque<>();

    public Walks(Storage storage, Tasks tasks, Function<CommandQueue, Object> commands, Runnable afterLoop) {
        this.afterLoop = afterLoop;
        this.storage = storage;
        this.tasks = tasks;
        this.commands = commands;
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

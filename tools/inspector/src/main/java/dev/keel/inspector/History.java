package dev.keel.inspector;

import dev.keel.ecs.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The steps that can be undone and redone. */
final class History {
    static final int MOST_STEPS = 1000;

    /** What the user thinks of as one edit, with the selections before and after it. */
    record Entry(String label, List<Action> actions, List<Supplier<Entity>> before, List<Supplier<Entity>> after) {}

    private final Deque<Entry> done = new ArrayDeque<>();
    private final Deque<Entry> undone = new ArrayDeque<>();

    void add(Entry step) {
        undone.clear();
        done.push(step);
        if (done.size() > MOST_STEPS) {
            done.removeLast();
        }
    }

    Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Entry::label);
    }

    Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Entry::label);
    }

    Optional<Entry> back() {
        return move(done, undone);
    }

    Optional<Entry> forward() {
        return move(undone, done);
    }

    private static Optional<Entry> move(Deque<Entry> from, Deque<Entry> to) {
        Optional<Entry> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}

package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A world's parallel loops and background jobs, and the gate that every other use of the world passes: it waits for
 * those it conflicts with, and is refused if it comes from one of their bodies.
 */
public final class Tasks {
    private static final int MAX_RUNNING = 256;
    private static final ThreadLocal<@Nullable Tasks> IN_BODY_OF = new ThreadLocal<>();

    private final List<Task> running = new ArrayList<>();
    private final List<Task> unsettled = new ArrayList<>();

    private int pruneAt = MAX_RUNNING;

    /** Set before any body starts and cleared after the last has ended, so that other threads always see it set. */
    private boolean busy;

    /** Before a use of the world that conflicts with no task. */
    public void beforeUse() {
        if (busy) {
            refuseBody();
        }
    }

    public void beforeRead(PartType part) {
        if (busy) {
            waitFor(task -> task.signature.conflictsWith(part, false));
        }
    }

    public void beforeWrite(PartType part) {
        if (busy) {
            waitFor(task -> task.signature.conflictsWith(part, true));
        }
    }

    /** Before rows are added, moved or removed. */
    public void beforeChange() {
        if (busy) {
            waitFor(task -> true);
        }
    }

    void beforeLoop(Signature signature) {
        if (busy) {
            waitFor(task -> task.signature.conflictsWith(signature));
        }
    }

    /** Before asking which chunks have changed. */
    void beforeWatching(List<PartType> parts) {
        beforeUse();
        for (int i = 0; i < parts.size(); i++) {
            beforeRead(parts.get(i));
        }
    }

    void start(Task task) {
        if (running.size() >= MAX_RUNNING) {
            Task oldest = running.get(0);
            waitFor(oldest::equals);
        }
        if (unsettled.size() >= pruneAt) {
            unsettled.removeIf(Task::isSpent);
            pruneAt = 2 * unsettled.size() + MAX_RUNNING;
        }
        List<Task> first = running.stream()
                .filter(other -> other.signature.conflictsWith(task.signature))
                .toList();
        running.add(task);
        unsettled.add(task);
        busy = true;
        task.start(first);
    }

    /** Waits for a task, makes its changes, and throws what it threw. */
    public void await(Task task) {
        waitFor(task::equals);
        if (!unsettled.isEmpty() && unsettled.get(unsettled.size() - 1).equals(task)) {
            unsettled.remove(unsettled.size() - 1);
        }
        Failures failures = new Failures();
        task.settle(failures);
        failures.rethrow();
    }

    /** Awaits every task, oldest first. */
    public void awaitAll() {
        beforeChange();
        if (unsettled.isEmpty()) {
            return;
        }
        Failures failures = new Failures();
        // Settling runs hooks, which may start more.
        while (!unsettled.isEmpty()) {
            beforeChange();
            List<Task> batch = List.copyOf(unsettled);
            unsettled.clear();
            batch.forEach(task -> task.settle(failures));
        }
        failures.rethrow();
    }

    private void waitFor(Predicate<Task> conflicts) {
        refuseBody();
        for (Task task : running) {
            if (conflicts.test(task)) {
                task.join();
            }
        }
        running.removeIf(Task::isDone);
        busy = !running.isEmpty();
    }

    private void refuseBody() {
        if (IN_BODY_OF.get() == this) {
            throw new IllegalStateException(
                    "The body of a parallel loop or a job used the world, which only the world's own thread may. Fix: take a Commands parameter for changes, and fetch whatever else it needs before the loop");
        }
    }

    /** Marks this thread as running one of this world's bodies, and returns the mark that it had. */
    @Nullable
    Tasks enterBody() {
        Tasks outer = IN_BODY_OF.get();
        IN_BODY_OF.set(this);
        return outer;
    }

    static void exitBody(@Nullable Tasks outer) {
        IN_BODY_OF.set(outer);
    }
}

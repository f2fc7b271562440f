package dev.keel.ecs.internal.loop;

import java.util.ArrayList;
import java.util.List;

/** The changes that one thread's run of rows has asked for. */
public final class CommandQueue {
    private final List<Runnable> changes = new ArrayList<>();
    private boolean closed;

    CommandQueue() {}

    public void add(Runnable change) {
        if (closed) {
            throw new IllegalStateException(
                    "These Commands belong to a loop that has ended. Fix: outside its body, change the world directly");
        }
        changes.add(change);
    }

    /** A change that fails does not keep the later ones from being made. */
    void apply(Failures failures) {
        closed = true;
        for (Runnable change : changes) {
            failures.run(change);
        }
        changes.clear();
    }
}

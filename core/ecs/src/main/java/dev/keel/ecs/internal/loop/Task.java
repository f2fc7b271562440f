package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Holds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A loop that is cut into slices for several threads. The cuts do not depend on the number of cores, and every slice
 * runs whatever another throws, so the outcome is the same on every machine.
 */
public final class Task {
    private static final int SLICES_WANTED = 64;

    private static final class Slice {
        final Stop stop;
        final int from;
        final int to;
        final CommandQueue commands = new CommandQueue();

        @Nullable
        Throwable failure;

        Slice(Stop stop, int from, int to) {
            this.stop = stop;
            this.from = from;
            this.to = to;
        }
    }

    final Signature signature;
    private final Walks walks;
    private final Selection selection;
    private final Object body;
    private final @Nullable Plan plan;
    private final Runnable onFailure;
    private final List<Slice> slices = new ArrayList<>();
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicInteger finished = new AtomicInteger();
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private List<Task> earlier = List.of();
    private long stamp;
    private boolean settled;

    Task(Walks walks, Selection selection, Object body, Signature signature, @Nullable Plan plan, Runnable onFailure) {
        this.walks = walks;
        this.selection = selection;
        this.body = body;
        this.signature = signature;
        this.plan = plan;
        this.onFailure = onFailure;
    }

    /** Chooses the rows, and the time with which their changes will be stamped. */
    void cut(long since, long stamp) {
        this.stamp = stamp;
        Stop[] stops = selection.stops();
        int length = Arrays.stream(stops).mapToInt(stop -> stop.chunk.size()).sum() / SLICES_WANTED + 1;
        for (Stop stop : stops) {
            int size = selection.filter.acceptsChanges(stop.chunk, since) ? stop.chunk.size() : 0;
            for (int from = 0; from < size; from += length) {
                slices.add(new Slice(stop, from, Math.min(from + length, size)));
            }
        }
    }

    /** Hands the slices to the common pool once the tasks that must come first are done. */
    void start(List<Task> first) {
        earlier = first;
        CompletableFuture<?> unused = CompletableFuture.allOf(
                        first.stream().map(task -> task.done).toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> {
                    int helpers = Math.min(slices.size(), Math.max(1, ForkJoinPool.getCommonPoolParallelism()));
                    for (int i = 0; i < helpers; i++) {
                        ForkJoinPool.commonPool().execute(this::work);
                    }
                    if (slices.isEmpty()) {
                        done.complete(true);
                    }
                });
    }

    public boolean isDone() {
        return done.isDone();
    }

    /** Waits by working, so that it ends even if the pool is busy with something else. */
    void join() {
        if (!isDone()) {
            earlier.forEach(Task::join);
            work();
            done.join();
        }
        earlier = List.of();
    }

    private void work() {
        if (taken.get() >= slices.size()) {
            return;
        }
        Pass pass = new Pass(walks.storage, new Holds(walks.storage.entities()), () -> stamp);
        pass.begin(selection, body, signature, plan);
        Tasks outer = walks.tasks.enterBody();
        try {
            for (int next = taken.getAndIncrement(); next < slices.size(); next = taken.getAndIncrement()) {
                run(slices.get(next), pass);
            }
        } finally {
            Tasks.exitBody(outer);
            pass.end();
        }
    }

    private void run(Slice slice, Pass pass) {
        try {
            if (signature.takesCommands()) {
                pass.setCommands(walks.commands.apply(slice.commands));
            }
            pass.run(slice.stop, slice.from, slice.to);
        } catch (Throwable thrown) {
            slice.failure = thrown;
        }
        if (finished.incrementAndGet() == slices.size()) {
            done.complete(true);
        }
    }

    /** Whether it is over and has left nothing for {@link #settle}. */
    boolean isSpent() {
        return settled
                || (isDone() && !signature.takesCommands() && slices.stream().allMatch(slice -> slice.failure == null));
    }

    /** Once it is done: hands over what the body threw, and makes the changes it asked for, in the order of the rows. */
    void settle(Failures failures) {
        if (settled) {
            return;
        }
        settled = true;
        for (Slice slice : slices) {
            if (slice.failure != null) {
                failures.add(slice.failure);
                onFailure.run();
            }
        }
        slices.forEach(slice -> slice.commands.apply(failures));
    }
}

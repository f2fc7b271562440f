package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Entity;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A filter bound to a world, with its memory of when it last ran and with what. */
public final class QueryState {
    public static final Signature NO_PARAMETERS = new Signature(List.of(), Set.of(), Set.of());

    private final Walks walks;
    private final Filter filter;
    private @Nullable Map<Signature, Selection> selections;
    private long lastRun;
    private @Nullable Plan lastPlan;

    public QueryState(Walks walks, Filter filter) {
        this.walks = walks;
        this.filter = filter;
    }

    public Filter filter() {
        return filter;
    }

    public Tasks tasks() {
        return walks.tasks;
    }

    /** A query of the same world that has never run. */
    public QueryState with(Filter other) {
        return new QueryState(walks, other);
    }

    public void runGenerated(Object body, int arity, boolean parallel) {
        Plan plan = plan(body, arity);
        run(body, plan.signature, plan, parallel);
    }

    public void runPlain(Object body, Signature signature, boolean parallel) {
        run(body, signature, null, parallel);
    }

    /** Null if the loop is over already. */
    public @Nullable Task scheduleGenerated(Object body, int arity) {
        Plan plan = plan(body, arity);
        return schedule(body, plan.signature, plan);
    }

    /** Null if the loop is over already. */
    public @Nullable Task schedulePlain(Object body, Signature signature) {
        return schedule(body, signature, null);
    }

    private Plan plan(Object body, int arity) {
        walks.tasks.beforeUse();
        Plan plan = Plans.of(body, arity);
        lastPlan = plan;
        return plan;
    }

    private void run(Object body, Signature signature, @Nullable Plan plan, boolean parallel) {
        walks.tasks.beforeLoop(signature);
        // Inside another body there are holes and held components, which only the world's own thread can look after.
        if (parallel && !walks.storage.isInBody()) {
            walks.tasks.await(start(body, signature, plan));
        } else if (signature.takesCommands()) {
            CommandQueue queue = new CommandQueue();
            Failures failures = new Failures();
            failures.run(() -> walk(body, signature, plan, walks.commands.apply(queue)));
            queue.apply(failures);
            failures.rethrow();
        } else {
            walk(body, signature, plan, null);
        }
    }

    private @Nullable Task schedule(Object body, Signature signature, @Nullable Plan plan) {
        walks.tasks.beforeUse();
        for (int i = 0; i < signature.size(); i++) {
            if (signature.isPart(i) && !signature.isComponent(i)) {
                throw new IllegalArgumentException(
                        signature.part(i)
                                + " is a behaviour, which the game could use while a job has it. Fix: use parallel().forEach, or keep the job's data in a component");
            }
        }
        if (walks.storage.isInBody()) {
            run(body, signature, plan, false);
            return null;
        }
        return start(body, signature, plan);
    }

    private void walk(Object body, Signature signature, @Nullable Plan plan, @Nullable Object commands) {
        long startedAt = startRun();
        Walk walk = walks.borrow();
        try {
            walk.run(selection(signature), body, signature, plan, commands, lastRun, startedAt);
            // Not reached if the body throws: the changes it did not get to are then offered again.
            lastRun = Math.max(lastRun, startedAt);
        } finally {
            walks.giveBack(walk);
            walks.afterLoop.run();
        }
    }

    private Task start(Object body, Signature signature, @Nullable Plan plan) {
        long since = lastRun;
        long startedAt = startRun();
        Task task =
                new Task(walks, selection(signature), body, signature, plan, () -> lastRun = Math.min(lastRun, since));
        task.cut(since, startedAt == 0 ? walks.storage.time() : startedAt);
        lastRun = Math.max(lastRun, startedAt);
        walks.tasks.start(task);
        return task;
    }

    /** Takes a run of rows of a chunk. */
    public interface RowVisitor {
        void visit(Chunk chunk, int from, int to);
    }

    /** Visits the rows that are there now, which stay where they are meanwhile; with a list, only those of its entities. */
    public void visitRows(@Nullable List<Entity> among, RowVisitor visitor) {
        walks.tasks.beforeChange();
        long startedAt = among == null ? startRun() : 0;
        walks.storage.enterLoop();
        try {
            if (among == null) {
                visitChunks(visitor);
                lastRun = Math.max(lastRun, startedAt);
            } else {
                visitEntities(among, visitor);
            }
        } finally {
            walks.storage.exitLoop();
            walks.afterLoop.run();
        }
    }

    private void visitChunks(RowVisitor visitor) {
        Stop[] stops = selection(NO_PARAMETERS).stops();
        int[] sizes = new int[stops.length];
        for (int i = 0; i < stops.length; i++) {
            sizes[i] = filter.acceptsChanges(stops[i].chunk, lastRun) ? stops[i].chunk.size() : 0;
        }
        for (int i = 0; i < stops.length; i++) {
            visitor.visit(stops[i].chunk, 0, sizes[i]);
        }
    }

    private void visitEntities(List<Entity> among, RowVisitor visitor) {
        Selection selection = selection(NO_PARAMETERS);
        EntityTable table = walks.storage.entities();
        for (int next = 0; next < among.size() && selection.stops().length > 0; ) {
            Entity first = among.get(next);
            int count = 1;
            if (table.isAlive(first)) {
                Chunk chunk = table.chunk(first.index());
                int row = table.row(first.index());
                count = table.countNeighbours(among, next);
                if (selection.accepts(chunk.archetype())) {
                    visitor.visit(chunk, row, row + count);
                }
            }
            next += count;
        }
    }

    private long startRun() {
        walks.tasks.beforeWatching(filter.watched());
        return filter.watched().isEmpty() ? 0 : walks.storage.advanceTime();
    }

    public int count(Signature signature) {
        walks.tasks.beforeWatching(filter.watched());
        int count = 0;
        for (Stop stop : selection(signature).stops()) {
            count += filter.acceptsChanges(stop.chunk, lastRun) ? stop.chunk.entityCount() : 0;
        }
        return count;
    }

    public List<Entity> entities(Signature signature) {
        List<Entity> entities = new ArrayList<>(count(signature));
        for (Stop stop : selection(signature).stops()) {
            Chunk chunk = stop.chunk;
            int end = chunk.entityCount() > 0 && filter.acceptsChanges(chunk, lastRun) ? chunk.size() : 0;
            for (int row = 0; row < end; row++) {
                if (chunk.holeNumber(row) == 0) {
                    entities.add(walks.storage.entities().entity(chunk.entityAt(row)));
                }
            }
        }
        return Collections.unmodifiableList(entities);
    }

    public Entity single(Signature signature) {
        int count = count(signature);
        if (count != 1) {
            throw new IllegalStateException(
                    "One entity should match %s, but %d do. Fix: use entities() where there may be none or several"
                            .formatted(filter.describe(signature.types()), count));
        }
        return entities(signature).get(0);
    }

    public String explain() {
        walks.tasks.beforeChange();
        Plan plan = lastPlan;
        return plan == null
                ? "This query has not run a body yet, so there is no loop to explain."
                : Explanation.of(plan, selection(plan.signature));
    }

    private Selection selection(Signature signature) {
        if (selections == null) {
            selections = walks.selections(filter);
        }
        Selection selection = selections.get(signature);
        if (selection == null) {
            selection = new Selection(walks.storage.archetypes(), filter, signature);
            selections.put(signature, selection);
        }
        return selection;
    }
}

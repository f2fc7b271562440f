package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Chunk;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A filter bound to a world, with its memory of when it last ran and with what. */
public final class QueryState {
    public static final Signature NO_PARAMETERS = new Signature(List.of(), Set.of());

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

    /** A query of the same world that has never run. */
    public QueryState with(Filter other) {
        return new QueryState(walks, other);
    }

    public void runGenerated(Object body, int arity) {
        Plan plan = Plans.of(body, arity);
        lastPlan = plan;
        run(body, plan.signature, plan);
    }

    public void runPlain(Object body, Signature signature) {
        run(body, signature, null);
    }

    private void run(Object body, Signature signature, @Nullable Plan plan) {
        long startedAt = filter.watched().isEmpty() ? 0 : walks.storage.advanceTime();
        Walk walk = walks.borrow();
        try {
            walk.run(selection(signature), body, signature, plan, lastRun, startedAt);
        } finally {
            walks.giveBack(walk);
        }
        // Not reached if the body throws: the changes it did not get to are then offered again.
        lastRun = Math.max(lastRun, startedAt);
    }

    public int count(Signature signature) {
        int count = 0;
        List<Selection.Match> matches = selection(signature).matches();
        for (int i = 0; i < matches.size(); i++) {
            List<Chunk> chunks = matches.get(i).archetype.chunks();
            for (int j = 0; j < chunks.size(); j++) {
                count += filter.acceptsChanges(chunks.get(j), lastRun)
                        ? chunks.get(j).entityCount()
                        : 0;
            }
        }
        return count;
    }

    public String explain() {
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

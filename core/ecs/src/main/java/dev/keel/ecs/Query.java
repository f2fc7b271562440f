package dev.keel.ecs;

import dev.keel.ecs.internal.loop.Filter;
import dev.keel.ecs.internal.loop.QueryState;
import java.util.List;
import java.util.function.Consumer;

/**
 * Conditions on the entities that a loop visits, beyond its body's parameters. Each condition returns a new query. A
 * query can be kept: it sees entities that come later.
 *
 * <pre>{@code
 * @Component class Health { int points = 10; }
 * @Component class Shielded {}
 * World world = new World();
 * world.spawn(new Health());
 * world.spawn(new Health(), new Shielded());
 * Query exposed = world.query().with(Health.class).without(Shielded.class);
 * exposed.forEach((Health health) -> health.points--);
 * assert exposed.count() == 1;
 * }</pre>
 */
public final class Query extends Queryable {
    private final World world;
    private final QueryState state;

    Query(World world, QueryState state, boolean parallel) {
        super(parallel);
        this.world = world;
        this.state = state;
    }

    @Override
    QueryState state() {
        return state;
    }

    @Override
    World world() {
        return world;
    }

    /** Only entities that have all of these parts. */
    public Query with(Class<?>... parts) {
        return where(state.filter().with(parts));
    }

    /** Only entities that have at least one of these parts. */
    public Query withAny(Class<?>... parts) {
        return where(state.filter().withAny(parts));
    }

    /** Only entities that have none of these parts. */
    public Query without(Class<?>... parts) {
        return where(state.filter().without(parts));
    }

    /**
     * Only entities that have all of these components, and of which one was added or written since this query last ran;
     * so keep the query. It works by chunk: it may visit entities that did not change, but never misses one that did.
     */
    public Query changed(Class<?>... components) {
        return where(state.filter().changed(components));
    }

    /** Disabled entities too. A query that names {@link Disabled} gets them without this. */
    public Query includeDisabled() {
        return where(state.filter().includeDisabled());
    }

    /** Visits the entities that meet the conditions a {@link Batch} at a time, on this thread, once all jobs are done. */
    public void forEachBatch(Consumer<Batch> body) {
        state.visitRows(null, new Batch(world, body)::visit);
    }

    /** The same for only these entities, in their order. It skips the dead, and takes no notice of {@link #changed}. */
    public void forEachBatch(List<Entity> among, Consumer<Batch> body) {
        state.visitRows(among, new Batch(world, body)::visit);
    }

    /** How many entities meet the conditions. It visits none of them, and does not count as a run. */
    public int count() {
        return state.count(QueryState.NO_PARAMETERS);
    }

    /** The entities that meet the conditions now, in the order of a loop. This does not count as a run. */
    public List<Entity> entities() {
        return state.entities(QueryState.NO_PARAMETERS);
    }

    /**
     * The one entity that meets the conditions.
     *
     * @throws IllegalStateException if there is none, or more than one
     */
    public Entity single() {
        return state.single(QueryState.NO_PARAMETERS);
    }

    /**
     * Says which fields the body that this query last ran reads and writes, whether its loop is on the fast path, and if
     * not, why. The wording is for people, and may change.
     */
    public String explain() {
        return state.explain();
    }

    private Query where(Filter filter) {
        return new Query(world, state.with(filter), isParallel);
    }
}

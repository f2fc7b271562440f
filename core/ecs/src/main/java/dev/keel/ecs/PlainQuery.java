package dev.keel.ecs;

import dev.keel.ecs.internal.loop.Filter;
import dev.keel.ecs.internal.loop.QueryState;
import dev.keel.ecs.internal.loop.Signature;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A query whose types are named, for places where classes cannot be generated. Its loop gives the same results as a
 * {@link Query}'s, far more slowly: it looks neither at the body's code nor at its annotations, and copies every field.
 *
 * @param <B> the body that it takes
 */
public final class PlainQuery<B extends Body> {
    private final QueryState state;
    private final Signature signature;
    private final boolean parallel;

    PlainQuery(Queryable from, Class<?>... types) {
        this(
                from.state().with(from.state().filter()),
                new Signature(List.of(types), Set.of(), Set.of()),
                from.isParallel);
    }

    private PlainQuery(QueryState state, Signature signature, boolean parallel) {
        this.state = state;
        this.signature = signature;
        this.parallel = parallel;
    }

    /** As {@link Query#with}. */
    public PlainQuery<B> with(Class<?>... parts) {
        return where(state.filter().with(parts), signature);
    }

    /** As {@link Query#withAny}. */
    public PlainQuery<B> withAny(Class<?>... parts) {
        return where(state.filter().withAny(parts), signature);
    }

    /** As {@link Query#without}. */
    public PlainQuery<B> without(Class<?>... parts) {
        return where(state.filter().without(parts), signature);
    }

    /** As {@link Query#changed}. */
    public PlainQuery<B> changed(Class<?>... components) {
        return where(state.filter().changed(components), signature);
    }

    /** As {@link Query#includeDisabled}. */
    public PlainQuery<B> includeDisabled() {
        return where(state.filter().includeDisabled(), signature);
    }

    /** Promises what {@link In} does, for some of the named types: they are never stored. */
    public PlainQuery<B> readOnly(Class<?>... components) {
        return where(state.filter(), signature.withReadOnly(components));
    }

    /** Does what {@link Maybe} does, for some of the named types: they are null for an entity that lacks them. */
    public PlainQuery<B> maybe(Class<?>... parts) {
        return where(state.filter(), signature.withOptional(parts));
    }

    /** As {@link Queryable#parallel}. */
    public PlainQuery<B> parallel() {
        return new PlainQuery<>(state, signature, true);
    }

    /** How many entities have the named types and meet the conditions. */
    public int count() {
        return state.count(signature);
    }

    /** As {@link Query#entities}. */
    public List<Entity> entities() {
        return state.entities(signature);
    }

    /** As {@link Query#single}. */
    public Entity single() {
        return state.single(signature);
    }

    /** Runs the body for each matching entity, by the rules of {@link Queryable}. */
    public void forEach(B body) {
        state.runPlain(Objects.requireNonNull(body, "The body is null"), signature, parallel);
    }

    /** Starts the loop as a background {@link Job}. */
    public Job schedule(B body) {
        return new Job(state.tasks(), state.schedulePlain(Objects.requireNonNull(body, "The body is null"), signature));
    }

    private PlainQuery<B> where(Filter filter, Signature with) {
        return new PlainQuery<>(state.with(filter), with, parallel);
    }
}

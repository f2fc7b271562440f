package dev.keel.ecs;

import dev.keel.ecs.internal.loop.Filter;
import dev.keel.ecs.internal.loop.QueryState;
import dev.keel.ecs.internal.loop.Signature;
import java.util.HashSet;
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

    PlainQuery(QueryState from, Class<?>... types) {
        this(from, from.filter(), new Signature(List.of(types), Set.of()));
    }

    private PlainQuery(QueryState from, Filter filter, Signature signature) {
        state = from.with(filter);
        this.signature = signature;
    }

    /** As {@link Query#with}. */
    public PlainQuery<B> with(Class<?>... parts) {
        return new PlainQuery<>(state, state.filter().with(parts), signature);
    }

    /** As {@link Query#withAny}. */
    public PlainQuery<B> withAny(Class<?>... parts) {
        return new PlainQuery<>(state, state.filter().withAny(parts), signature);
    }

    /** As {@link Query#without}. */
    public PlainQuery<B> without(Class<?>... parts) {
        return new PlainQuery<>(state, state.filter().without(parts), signature);
    }

    /** As {@link Query#changed}. */
    public PlainQuery<B> changed(Class<?>... components) {
        return new PlainQuery<>(state, state.filter().changed(components), signature);
    }

    /** Promises what {@link In} does, for some of the named types: they are never stored. */
    public PlainQuery<B> readOnly(Class<?>... components) {
        Set<Class<?>> readOnly = new HashSet<>(signature.readOnly());
        for (Class<?> component : components) {
            if (!signature.types().contains(component)) {
                throw new IllegalArgumentException(component.getSimpleName()
                        + " is not a parameter of this query. Fix: name it in query(...) too");
            }
            readOnly.add(component);
        }
        return new PlainQuery<>(state, state.filter(), new Signature(signature.types(), readOnly));
    }

    /** How many entities have the named types and meet the conditions. */
    public int count() {
        return state.count(signature);
    }

    /** Runs the body for each matching entity, by the rules of {@link Queryable}. */
    public void forEach(B body) {
        state.runPlain(Objects.requireNonNull(body, "The body is null"), signature);
    }
}

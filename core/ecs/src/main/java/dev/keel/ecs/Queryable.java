package dev.keel.ecs;

import dev.keel.ecs.internal.loop.QueryState;

/**
 * Entities that a body can be run over: all those of a {@link World}, or those that a {@link Query} selects.
 *
 * <p>The types of the body's parameters say which entities it is for. It gets a copy of each component, and what it
 * writes to that copy before it returns is stored. If it throws, that entity is unchanged and earlier ones keep their
 * changes.
 *
 * <p>The body may use the world freely. Changes show at once; an entity that is destroyed or stops matching is not
 * visited, and one that starts matching waits for the next loop. The one thing refused is a second writer: {@code set}
 * or {@code modify} of a component that the body has as a parameter without {@link In}.
 *
 * <p>The first run of each lambda generates a loop for it, which takes some milliseconds.
 */
public abstract sealed class Queryable permits World, Query {
    final boolean isParallel;

    Queryable(boolean parallel) {
        isParallel = parallel;
    }

    abstract QueryState state();

    abstract World world();

    /** Runs a body of one parameter for each entity that has what it asks for. */
    public final <A> void forEach(Body.Of1<A> body) {
        state().runGenerated(body, 1, isParallel);
    }

    /** Runs a body of two parameters for each entity that has what it asks for. */
    public final <A, B> void forEach(Body.Of2<A, B> body) {
        state().runGenerated(body, 2, isParallel);
    }

    /** Runs a body of three parameters for each entity that has what it asks for. */
    public final <A, B, C> void forEach(Body.Of3<A, B, C> body) {
        state().runGenerated(body, 3, isParallel);
    }

    /** Runs a body of four parameters for each entity that has what it asks for. */
    public final <A, B, C, D> void forEach(Body.Of4<A, B, C, D> body) {
        state().runGenerated(body, 4, isParallel);
    }

    /** Runs a body of five parameters for each entity that has what it asks for. */
    public final <A, B, C, D, E> void forEach(Body.Of5<A, B, C, D, E> body) {
        state().runGenerated(body, 5, isParallel);
    }

    /** Runs a body of six parameters for each entity that has what it asks for. */
    public final <A, B, C, D, E, F> void forEach(Body.Of6<A, B, C, D, E, F> body) {
        state().runGenerated(body, 6, isParallel);
    }

    /** Runs a body of seven parameters for each entity that has what it asks for. */
    public final <A, B, C, D, E, F, G> void forEach(Body.Of7<A, B, C, D, E, F, G> body) {
        state().runGenerated(body, 7, isParallel);
    }

    /** Runs a body of eight parameters for each entity that has what it asks for. */
    public final <A, B, C, D, E, F, G, H> void forEach(Body.Of8<A, B, C, D, E, F, G, H> body) {
        state().runGenerated(body, 8, isParallel);
    }

    /**
     * This same query, with loops that share their entities among the processor's cores and return when all are done.
     * Such a body uses only its parameters and what it captures: of the world it may ask {@code isAlive} and {@code has},
     * and anything else throws. It makes changes through a {@link Commands} parameter. Inside another loop it runs on
     * one thread.
     */
    public final Query parallel() {
        return new Query(world(), state(), true);
    }

    /** Starts a body of one parameter as a background job, by the rules of {@link #parallel}. */
    public final <A> Job schedule(Body.Of1<A> body) {
        return start(body, 1);
    }

    /** Starts a body of two parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B> Job schedule(Body.Of2<A, B> body) {
        return start(body, 2);
    }

    /** Starts a body of three parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B, C> Job schedule(Body.Of3<A, B, C> body) {
        return start(body, 3);
    }

    /** Starts a body of four parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B, C, D> Job schedule(Body.Of4<A, B, C, D> body) {
        return start(body, 4);
    }

    /** Starts a body of five parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B, C, D, E> Job schedule(Body.Of5<A, B, C, D, E> body) {
        return start(body, 5);
    }

    /** Starts a body of six parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B, C, D, E, F> Job schedule(Body.Of6<A, B, C, D, E, F> body) {
        return start(body, 6);
    }

    /** Starts a body of seven parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B, C, D, E, F, G> Job schedule(Body.Of7<A, B, C, D, E, F, G> body) {
        return start(body, 7);
    }

    /** Starts a body of eight parameters as a background job, by the rules of {@link #parallel}. */
    public final <A, B, C, D, E, F, G, H> Job schedule(Body.Of8<A, B, C, D, E, F, G, H> body) {
        return start(body, 8);
    }

    private Job start(Body body, int arity) {
        return new Job(state().tasks(), state().scheduleGenerated(body, arity));
    }

    /** A query of one named type, which runs on the plain loop. */
    public final <A> PlainQuery<Body.Of1<A>> query(Class<A> a) {
        return new PlainQuery<>(this, a);
    }

    /** A query of two named types, which runs on the plain loop. */
    public final <A, B> PlainQuery<Body.Of2<A, B>> query(Class<A> a, Class<B> b) {
        return new PlainQuery<>(this, a, b);
    }

    /** A query of three named types, which runs on the plain loop. */
    public final <A, B, C> PlainQuery<Body.Of3<A, B, C>> query(Class<A> a, Class<B> b, Class<C> c) {
        return new PlainQuery<>(this, a, b, c);
    }

    /** A query of four named types, which runs on the plain loop. */
    public final <A, B, C, D> PlainQuery<Body.Of4<A, B, C, D>> query(Class<A> a, Class<B> b, Class<C> c, Class<D> d) {
        return new PlainQuery<>(this, a, b, c, d);
    }

    /** A query of five named types, which runs on the plain loop. */
    public final <A, B, C, D, E> PlainQuery<Body.Of5<A, B, C, D, E>> query(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e) {
        return new PlainQuery<>(this, a, b, c, d, e);
    }

    /** A query of six named types, which runs on the plain loop. */
    public final <A, B, C, D, E, F> PlainQuery<Body.Of6<A, B, C, D, E, F>> query(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f) {
        return new PlainQuery<>(this, a, b, c, d, e, f);
    }

    /** A query of seven named types, which runs on the plain loop. */
    public final <A, B, C, D, E, F, G> PlainQuery<Body.Of7<A, B, C, D, E, F, G>> query(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f, Class<G> g) {
        return new PlainQuery<>(this, a, b, c, d, e, f, g);
    }

    /** A query of eight named types, which runs on the plain loop. */
    public final <A, B, C, D, E, F, G, H> PlainQuery<Body.Of8<A, B, C, D, E, F, G, H>> query(
            Class<A> a, Class<B> b, Class<C> c, Class<D> d, Class<E> e, Class<F> f, Class<G> g, Class<H> h) {
        return new PlainQuery<>(this, a, b, c, d, e, f, g, h);
    }
}

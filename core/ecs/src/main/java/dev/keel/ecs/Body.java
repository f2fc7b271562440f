package dev.keel.ecs;

import java.io.Serializable;

/**
 * What a loop does with each entity, usually written as a lambda or a method reference. Each parameter is a component,
 * a behaviour (by its class, a base class or an interface), the {@link Entity} or {@link Commands}.
 *
 * <p>A body is never serialized. It is {@link Serializable} because only such a lambda tells its parameter types.
 */
public interface Body extends Serializable {
    /** A body with one parameter. */
    @FunctionalInterface
    interface Of1<A> extends Body {
        void run(A a);
    }

    /** A body with two parameters. */
    @FunctionalInterface
    interface Of2<A, B> extends Body {
        void run(A a, B b);
    }

    /** A body with three parameters. */
    @FunctionalInterface
    interface Of3<A, B, C> extends Body {
        void run(A a, B b, C c);
    }

    /** A body with four parameters. */
    @FunctionalInterface
    interface Of4<A, B, C, D> extends Body {
        void run(A a, B b, C c, D d);
    }

    /** A body with five parameters. */
    @FunctionalInterface
    interface Of5<A, B, C, D, E> extends Body {
        void run(A a, B b, C c, D d, E e);
    }

    /** A body with six parameters. */
    @FunctionalInterface
    interface Of6<A, B, C, D, E, F> extends Body {
        void run(A a, B b, C c, D d, E e, F f);
    }

    /** A body with seven parameters. */
    @FunctionalInterface
    interface Of7<A, B, C, D, E, F, G> extends Body {
        void run(A a, B b, C c, D d, E e, F f, G g);
    }

    /** A body with eight parameters. */
    @FunctionalInterface
    interface Of8<A, B, C, D, E, F, G, H> extends Body {
        void run(A a, B b, C c, D d, E e, F f, G g, H h);
    }
}

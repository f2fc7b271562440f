package dev.keel.bench.peers;

/** Entities with a position and a velocity, and the system that moves them. */
interface Mover extends AutoCloseable {
    float DT = 1 / 60f;

    /** One pass of the system. */
    void move();

    /** The sum of {@link Values#digest} over all positions, which does not depend on their order. */
    long digest();

    @Override
    default void close() {}
}

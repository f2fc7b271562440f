package dev.keel.bench.peers;

/**
 * A world of one library, with a system over positions and velocities. It has numbered slots for handles. Whatever the
 * library puts off until the end of a frame is done before a method returns.
 */
interface Library extends Mover {
    /** Spawns entities with the {@link Values} of 0 to {@code count - 1}, and keeps no handles. */
    void spawn(int count);

    /** Spawns entities that all have the values of {@link Values#TEMPLATE}, in the library's fastest way. */
    void spawnAlike(int count);

    /** Spawns an entity for each slot in turn, with the values of its number. */
    void spawnInto(int[] slots);

    void destroy(int[] slots);

    /** Adds a third component to the entity of every slot. */
    void addHealth();

    void removeHealth();

    /** The sum of all health, found by a query. */
    long totalHealth();

    /** Sums the positions, slot by slot. */
    float read();
}

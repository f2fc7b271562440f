package dev.keel.ecs;

/** Logic that a world runs in one {@link Phase} of every tick. */
@FunctionalInterface
public interface WorldSystem {
    /** Advances the world by {@code dt} seconds. */
    void run(World world, float dt);
}

package dev.keel.ecs;

import java.util.List;

/** A feature that plugs into a world, such as physics or scripts. */
public interface EngineModule {
    /** Adds the module's systems and singletons. Its dependencies have started. */
    void start(World world);

    /** Releases what the module holds, when the world closes. Behaviours have stopped; its dependencies have not. */
    default void stop(World world) {}

    /** Runs before a snapshot is taken, to put what the module holds elsewhere into a reflected singleton. */
    default void saving(World world) {}

    /** Runs after a snapshot has replaced the entities and singletons, to rebuild what the module holds elsewhere, and to find again the entities and behaviours that it keeps. */
    default void restored(World world) {}

    /** The modules that must be installed before this one, or together with it. */
    default List<Class<? extends EngineModule>> dependencies() {
        return List.of();
    }
}

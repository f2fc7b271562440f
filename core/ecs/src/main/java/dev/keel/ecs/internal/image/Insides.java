package dev.keel.ecs.internal.image;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.GameTimer;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.storage.Storage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way into one world, for one snapshot or one restore. It is not a method of the world, so that it is not API. */
public abstract class Insides {
    private static volatile @Nullable Function<World, Insides> opener;

    protected Insides() {}

    /** Called once, as the class of worlds is loaded. */
    public static void openWith(Function<World, Insides> way) {
        opener = way;
    }

    /**
     * Waits for background jobs.
     *
     * @throws IllegalStateException during a tick, a loop or a hook
     */
    public static Insides of(World world) {
        return Objects.requireNonNull(opener).apply(world);
    }

    public abstract Storage storage();

    /** Switches on the behaviours that were switched off for throwing. */
    public abstract void forgiveBehaviours();

    /** Whether a module set a singleton of this class as it started. */
    public abstract boolean isOfModule(Object singleton);

    /** Has the modules put their state where it will be saved, then describes the world. */
    public abstract WorldImage take();

    /** The state of a timer, also of one that has ended. */
    public abstract WorldImage.TimerState stateOf(GameTimer timer);

    /** The clock that will have this name after the restore. */
    public abstract Clock clock(String name);

    /** The timer that will have this state after the restore. Its action is a {@link Runnable}. */
    public abstract GameTimer timer(WorldImage.TimerState state);

    /** The module's own timer that will have this state after the restore, if it still sets such a one. */
    public abstract Optional<GameTimer> timerOfModule(WorldImage.TimerState state, WorldImage.ModuleAction action);

    /**
     * Checks that an image and its entities make a sound world, and changes nothing.
     *
     * @throws IllegalArgumentException with what is wrong
     */
    public abstract void check(WorldImage image, List<int[]> groups);

    /**
     * Gives the step that replaces the world's state with a checked image, which cannot be refused.
     *
     * @param more parts beyond those of each entity's group, none of which it has there
     * @param singletons sets the singletons, once the entities are in place
     * @throws IllegalArgumentException if the parts' classes contradict each other
     */
    public abstract Runnable prepare(
            WorldImage image, List<Group> groups, Map<Entity, List<Object>> more, Runnable singletons);
}

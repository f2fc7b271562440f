package dev.keel.ecs.internal.image;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's own state, apart from its parts and singletons. The components of the nested records are columns of the
 * snapshot format, under these names.
 *
 * @param generations for each index in use, that of the entity which has it or had it last
 * @param free the indexes that new entities will take, in order
 * @param places parents before their children, and those in order
 * @param lives in the order of updates
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record WorldImage(
        long frame,
        long random,
        float lastDt,
        int[] generations,
        int[] free,
        List<Place> places,
        List<LifeState> lives,
        List<ClockState> clocks,
        List<TimerState> timers,
        List<SystemState> systems) {
    public static final int NOBODY = -1;

    /** The owner of an entity that dies with its parent. */
    public static final int PARENT = -2;

    /** The same image with other lives. */
    public WorldImage with(List<LifeState> others) {
        return new WorldImage(frame, random, lastDt, generations, free, places, others, clocks, timers, systems);
    }

    /** The same image in another frame. */
    public WorldImage at(long other) {
        return new WorldImage(other, random, lastDt, generations, free, places, lives, clocks, timers, systems);
    }

    /** An entity's name, parent and owner. Each rank counts from 0, among those that share that name or that owner. */
    public record Place(int entity, @Nullable String name, int nameRank, int parent, int owner, int ownerRank) {}

    /**
     * How far a behaviour has got.
     *
     * @param startRank its turn among those about to start; -1 if it has started, or missed its turn while disabled
     */
    public record LifeState(Object behaviour, boolean started, boolean failed, int startRank) {}

    public record ClockState(
            String name,
            double time,
            boolean paused,
            float frequency,
            float fixedDt,
            float multiplier,
            float maxDt,
            float[] recent,
            long recorded,
            double sinceTick,
            double ticksOwed,
            float dt,
            boolean ticking,
            long timersMade) {}

    /** Stands for the lambda of a timer that a module set as it started, by which of that module's timers it is. */
    public record ModuleAction(String module, int ordinal) {}

    /** A timer whose action is an entity's method, or a {@link ModuleAction}. */
    public record TimerState(String clock, long number, double due, double interval, int timesLeft, Object action) {}

    public record SystemState(String name, boolean enabled) {}
}

package dev.keel.scene.snapshot.internal;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.scene.snapshot.Snapshot;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes a game to another world by a snapshot, so that what the new world's modules hold on to stays valid. */
public final class Handover {
    private Handover() {}

    /**
     * Switches on the behaviours that have thrown, starts an empty world, and gives it the state of the running one.
     *
     * @param first the old world's entities that {@code start} makes again, in order, with null for any that is never to
     *     be alive. What a module finds or spawns as it starts is then still that object once the state is restored.
     */
    public static void carry(World from, World empty, List<@Nullable Entity> first, Runnable start) {
        Insides.of(from).forgiveBehaviours();
        Snapshot snapshot = Snapshot.of(from);
        reserve(from, empty, first);
        start.run();
        snapshot.restore(empty);
    }

    /** Turns a handle of the world that a game was carried from into one of this world. */
    public static UnaryOperator<Entity> handlesIn(World world) {
        EntityTable entities = Insides.of(world).storage().entities();
        return entity -> entities.entity(entity.index(), entity.generation());
    }

    private static void reserve(World from, World to, List<@Nullable Entity> wanted) {
        int used = Insides.of(from).storage().entities().generations().length;
        int[] generations = new int[used + wanted.size()];
        int[] free = new int[wanted.size()];
        BitSet taken = new BitSet();
        for (int i = 0; i < free.length; i++) {
            Entity entity = wanted.get(i);
            boolean known = entity != null && entity.index() < used && !taken.get(entity.index());
            free[i] = known ? requireNonNull(entity).index() : used + i;
            // An index that is used again gets the next generation.
            generations[free[i]] = (known ? requireNonNull(entity).generation() : Integer.MAX_VALUE) - 1;
            taken.set(free[i]);
        }
        Insides.of(to).storage().replaceAll(generations, free, List.of());
    }
}

package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The side table of {@link WorldTransforms}: each entity's local pose as last seen, and the world pose that follows. It
 * is told what changed, and works out again only that and what hangs from it, parents first. Nothing recurses.
 */
final class PoseTree {
    private static final class Entry {
        final Entity entity;
        boolean hasLocal;

        /** Whether it or an ancestor has a transform. The topmost is taken as it is, as {@code inWorld} takes it. */
        boolean placed;

        boolean stale;

        /** Looked up afresh whenever the entry is to be worked out. */
        @Nullable
        Entry parent;

        Entry(Entity entity) {
            this.entity = entity;
        }
    }

    private static final Transform IDENTITY = new Transform();

    private final World world;
    private final PoseTable locals = new PoseTable();
    private final PoseTable poses = new PoseTable();
    private final List<Entry> stale = new ArrayList<>();
    private final Deque<Entry> parentsFirst = new ArrayDeque<>();
    private final Transform local = new Transform();
    private final Transform pose = new Transform();
    private @Nullable Entry[] entries = {};

    /** By index, the value of {@link #moves} after the entity last moved; 0 until its pose is first known. */
    private long[] movedAt = {};

    private long moves;
    private long computed;
    private int localCount;

    PoseTree(World world) {
        this.world = world;
    }

    void noteLocal(Entity entity, Transform transform) {
        Entry entry = entry(entity);
        if (locals.put(entity.index(), transform) || !entry.hasLocal) {
            setHasLocal(entry, true);
            markStale(entry);
        }
    }

    void noteNoLocal(Entity entity) {
        Entry entry = find(entity);
        if (entry != null) {
            setHasLocal(entry, false);
            markStale(entry);
        }
    }

    void noteReparented(Entity entity) {
        markStale(entry(entity));
    }

    void forget(Entity entity) {
        if (find(entity) != null) {
            clear(entity.index());
        }
    }

    /** How many entities are believed to have a transform. */
    int localCount() {
        return localCount;
    }

    /** Goes through all entities for transforms that went unannounced. */
    void findLostLocals() {
        for (Entry entry : entries) {
            if (entry != null && !world.isAlive(entry.entity)) {
                clear(entry.entity.index());
            } else if (entry != null && entry.hasLocal && !world.has(entry.entity, Transform.class)) {
                noteNoLocal(entry.entity);
            }
        }
    }

    /** Brings every pose up to date, and passes on the entities whose pose is new or different. */
    void propagate(Consumer<Entity> moved) {
        stale.removeIf(entry -> !isCurrent(entry));
        for (int i = 0; i < stale.size(); i++) {
            Entry entry = stale.get(i);
            Entity parent = world.parent(entry.entity);
            entry.parent = parent == null ? null : find(parent);
            List<Entity> children = world.children(entry.entity);
            for (int child = 0; child < children.size(); child++) {
                markStale(entry(children.get(child))).parent = entry;
            }
        }
        for (Entry entry : stale) {
            for (Entry at = entry; at != null && at.stale; at = at.parent) {
                parentsFirst.push(at);
            }
            while (!parentsFirst.isEmpty()) {
                compute(parentsFirst.pop(), moved);
            }
        }
        stale.clear();
    }

    private void compute(Entry entry, Consumer<Entity> moved) {
        int index = entry.entity.index();
        Entry parent = entry.parent;
        if (parent != null && parent.placed) {
            poses.get(parent.entity.index(), pose);
            if (entry.hasLocal) {
                Transforms.descend(pose, world, entry.entity, locals.get(index, local));
            }
        } else {
            pose.set(entry.hasLocal ? locals.get(index, local) : IDENTITY);
        }
        entry.placed = entry.hasLocal || (parent != null && parent.placed);
        entry.stale = false;
        computed++;
        if (poses.put(index, pose) || movedAt[index] == 0) {
            movedAt[index] = ++moves;
            moved.accept(entry.entity);
        }
    }

    /** Says whether the entity's pose has been worked out, and if so puts it into {@code dest}. */
    boolean get(Entity entity, Transform dest) {
        boolean known = find(entity) != null && movedAt[entity.index()] != 0;
        if (known) {
            poses.get(entity.index(), dest);
        }
        return known;
    }

    /** A count that only grows, for {@link #movedSince}. */
    long moves() {
        return moves;
    }

    List<Entity> movedSince(long earlierMoves) {
        List<Entity> moved = new ArrayList<>();
        for (int index = 0; earlierMoves < moves && index < movedAt.length; index++) {
            Entry entry = movedAt[index] > earlierMoves ? entries[index] : null;
            if (entry != null && world.isAlive(entry.entity)) {
                moved.add(entry.entity);
            }
        }
        return moved;
    }

    long computed() {
        return computed;
    }

    private Entry markStale(Entry entry) {
        if (!entry.stale) {
            entry.stale = true;
            stale.add(entry);
        }
        return entry;
    }

    private void setHasLocal(Entry entry, boolean hasLocal) {
        if (entry.hasLocal != hasLocal) {
            entry.hasLocal = hasLocal;
            localCount += hasLocal ? 1 : -1;
        }
    }

    private boolean isCurrent(Entry entry) {
        return entry.equals(find(entry.entity)) && world.isAlive(entry.entity);
    }

    private @Nullable Entry find(Entity entity) {
        Entry entry = entity.index() < entries.length ? entries[entity.index()] : null;
        return entry != null && entry.entity.equals(entity) ? entry : null;
    }

    private Entry entry(Entity entity) {
        Entry entry = find(entity);
        if (entry == null) {
            makeRoom(entity.index());
            clear(entity.index());
            entry = new Entry(entity);
            entries[entity.index()] = entry;
        }
        return entry;
    }

    private void clear(int index) {
        Entry entry = entries[index];
        if (entry != null) {
            setHasLocal(entry, false);
            entries[index] = null;
            movedAt[index] = 0;
        }
    }

    private void makeRoom(int index) {
        if (index >= entries.length) {
            int capacity = index + index / 2 + 16;
            locals.grow(capacity);
            poses.grow(capacity);
            movedAt = Arrays.copyOf(movedAt, capacity);
            entries = Arrays.copyOf(entries, capacity);
        }
    }
}

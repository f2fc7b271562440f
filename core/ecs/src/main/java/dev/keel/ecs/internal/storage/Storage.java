package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Entity;
import dev.keel.ecs.internal.image.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A world's entities and their parts, by entity index.
 *
 * <p>Every change takes effect at once, also inside a loop, so no reader has a queue to consult. What waits for the
 * outermost loop to end is only the tidying: until then rows are appended but never moved, a row that an entity leaves
 * stays as a hole, and no index is reused.
 */
public final class Storage {
    private record Hole(Chunk chunk, int row) {}

    private final EntityTable entities = new EntityTable();
    private final KnownParts known = new KnownParts();
    private final Holds holds = new Holds(entities);
    private final List<Archetype> archetypes = new ArrayList<>();
    private final Map<List<PartType>, Archetype> archetypeByParts = new HashMap<>();
    private final Recipe noParts = new Recipe(new PartType[0], null);
    private final List<Hole> holes = new ArrayList<>();
    private final List<Integer> diedInLoop = new ArrayList<>();
    private int runningLoops;
    private long time = 1;

    public EntityTable entities() {
        return entities;
    }

    public KnownParts known() {
        return known;
    }

    public Holds holds() {
        return holds;
    }

    /** In the order they were first needed. The list only grows. */
    public List<Archetype> archetypes() {
        return archetypes;
    }

    /** What a write is stamped with. It advances only when a query asks what has changed. */
    public long time() {
        return time;
    }

    /** Returns a time after every write so far and before every write to come. */
    public long advanceTime() {
        time += 2;
        return time - 1;
    }

    public Recipe noParts() {
        return noParts;
    }

    /** Checks that the values can be the parts of one entity. */
    public Recipe recipe(Object[] values) {
        Recipe recipe = noParts;
        for (Object value : values) {
            recipe = recipe.plus(value);
        }
        return recipe;
    }

    /** Adds an entity with the values that the recipe was found for, and returns its index. */
    public int spawn(Recipe recipe, Object[] values) {
        return spawnDetached(recipe, detach(recipe, values));
    }

    /** As {@link #spawn}, for values that have been through {@link #detach}. */
    public int spawnDetached(Recipe recipe, Object[] detached) {
        Chunk chunk = append(recipe);
        for (int i = 0; i < detached.length; i++) {
            recipe.store(chunk, i, detached[i]);
        }
        return chunk.entityAt(chunk.size - 1);
    }

    /** Adds an entity as the last of the chunk returned. The caller stores its parts. */
    public Chunk append(Recipe recipe) {
        Archetype archetype = archetype(recipe);
        entities.reserveOne();
        Chunk chunk = archetype.withRoom(1, runningLoops > 0);
        archetype.append(chunk, entities.allocate());
        chunk.markArrival(time);
        return chunk;
    }

    /** Adds entities that all have the same detached components. */
    public List<Entity> spawnMany(Recipe recipe, Object[] detached, int count) {
        Archetype archetype = archetype(recipe);
        entities.reserveFor(count);
        Spawned spawned = new Spawned(entities, count);
        for (int done = 0; done < count; ) {
            Chunk chunk = archetype.withRoom(count - done, runningLoops > 0);
            int from = chunk.size;
            int run = Math.min(count - done, chunk.capacity() - from);
            archetype.appendNew(chunk, run);
            spawned.put(done, chunk.entities, from, run);
            done += run;
            chunk.markArrival(time);
            for (int i = 0; i < detached.length; i++) {
                chunk.columns(recipe.positions[i]).fill(from, run, detached[i]);
            }
        }
        return spawned;
    }

    /** Replaces every entity, outside any loop. All of them then count as changed. */
    public void replaceAll(int[] generations, int[] free, List<Group> groups) {
        archetypes.forEach(Archetype::clear);
        entities.reset(generations, free);
        for (Group group : groups) {
            Archetype archetype = archetype(List.copyOf(group.parts().keySet()));
            int count = group.entities().length;
            for (int done = 0; done < count; ) {
                Chunk chunk = archetype.withRoom(count - done, false);
                int at = chunk.size;
                int run = Math.min(count - done, chunk.capacity() - at);
                archetype.append(chunk, group.entities(), done, run);
                chunk.markArrival(time);
                for (Map.Entry<PartType, Group.Source> part : group.parts().entrySet()) {
                    part.getValue().copy(done, chunk.columns(archetype.indexOf(part.getKey())), at, run);
                }
                done += run;
            }
        }
    }

    /** Whether a loop or a {@code modify} is running. */
    public boolean isInLoop() {
        return runningLoops > 0 || !holds.isEmpty();
    }

    /** Makes values ready to be stored. */
    public static Object[] detach(Recipe recipe, Object[] values) {
        if (recipe.isFlat()) {
            return values;
        }
        Object[] detached = values;
        for (int i = 0; i < values.length; i++) {
            Object value = recipe.parts[i].detach(values[i]);
            if (value != values[i]) {
                // The array may be the caller's own.
                detached = detached == values ? Arrays.copyOf(values, values.length, Object[].class) : detached;
                detached[i] = value;
            }
        }
        return detached;
    }

    public void destroy(int index) {
        holds.releaseAll(index);
        vacate(entities.chunk(index), entities.row(index));
        entities.kill(index);
        if (runningLoops > 0) {
            diedInLoop.add(index);
        } else {
            entities.recycle(index);
        }
    }

    public Archetype archetypeOf(int index) {
        return entities.chunk(index).archetype;
    }

    /** The columns of a part that the entity must have; a behaviour is also found by base class or interface. */
    public Columns columns(int index, PartType part) {
        Chunk chunk = entities.chunk(index);
        Columns exact = chunk.columns(part);
        return exact != null ? exact : chunk.columns(requireSubtype(index, part));
    }

    private int requireSubtype(int index, PartType part) {
        int position = archetypeOf(index).find(part);
        if (position >= 0) {
            return position;
        }
        throw new IllegalArgumentException("%s has no %s; it has %s. Fix: ask world.has(entity, %s.class) first"
                .formatted(entities.entity(index), part, archetypeOf(index).parts(), part));
    }

    /** A copy of a component, or a behaviour itself. */
    public Object load(int index, PartType part) {
        return columns(index, part).load(entities.row(index));
    }

    /** Adds a part that the entity lacks, as a detached value. */
    public void add(int index, PartType part, Object value) {
        holds.requireFree(index, part);
        Chunk chunk = move(index, part);
        Objects.requireNonNull(chunk.columns(part)).store(chunk.size - 1, value);
    }

    /** Overwrites a component that the entity has with a detached value. */
    public void replace(int index, PartType part, Object value) {
        holds.requireFree(index, part);
        write(index, part, value, time);
    }

    /** Gives a copy of a component to {@code change}, and stores it unless it was removed meanwhile. Says if it did. */
    public boolean modify(int index, PartType part, Consumer<Object> change) {
        holds.requireFree(index, part);
        Object value = load(index, part);
        Hold hold = holds.push(part.asHeld());
        try {
            hold.take(index);
            change.accept(value);
            boolean held = hold.holds(index, part);
            if (held) {
                write(index, part, part.detach(value), time);
            }
            return held;
        } finally {
            holds.pop();
        }
    }

    /** Overwrites a part that the entity has with a detached value, for a caller that holds the part. */
    public void write(int index, PartType part, Object value, long stamp) {
        Columns columns = columns(index, part);
        columns.store(entities.row(index), value);
        columns.markChanged(stamp);
    }

    public void markAllChanged(int index) {
        entities.chunk(index).markArrival(time);
    }

    /** Removes exactly this part, which the entity has. */
    public void remove(int index, PartType part) {
        holds.release(index, part);
        move(index, part);
    }

    /** Whether a loop's body, or that of a {@code modify}, is running. */
    public boolean isInBody() {
        return !holds.isEmpty();
    }

    /** How many holes have been made since the outermost loop began. */
    public int holeCount() {
        return holes.size();
    }

    /** Pins all rows until {@link #exitLoop}. */
    public void enterLoop() {
        runningLoops++;
    }

    public void exitLoop() {
        if (--runningLoops > 0 || holes.isEmpty()) {
            return;
        }
        for (Hole hole : holes) {
            hole.chunk.archetype.closeHole(hole.chunk, hole.row);
        }
        holes.clear();
        diedInLoop.forEach(entities::recycle);
        diedInLoop.clear();
    }

    /** Moves an entity to the archetype that has one part more, or less. It is then the last of the chunk returned. */
    private Chunk move(int index, PartType toggled) {
        Chunk from = entities.chunk(index);
        int fromRow = entities.row(index);
        Edge edge = from.archetype.edge(toggled);
        if (edge == null) {
            edge = connect(from.archetype, toggled);
        }
        Chunk to = edge.target.withRoom(1, runningLoops > 0);
        from.copyRow(fromRow, edge, to, edge.target.append(to, index));
        to.markArrival(time);
        vacate(from, fromRow);
        return to;
    }

    private void vacate(Chunk chunk, int row) {
        if (runningLoops > 0) {
            holes.add(new Hole(chunk, row));
            chunk.makeHole(row, holes.size());
        } else {
            chunk.archetype.removeRow(chunk, row);
        }
    }

    private Edge connect(Archetype from, PartType toggled) {
        List<PartType> parts = new ArrayList<>(from.parts());
        if (!parts.remove(toggled)) {
            parts.add(toggled);
        }
        return from.connect(toggled, archetype(parts));
    }

    private Archetype archetype(Recipe recipe) {
        if (recipe.archetype == null) {
            Archetype archetype = archetype(List.of(recipe.parts));
            recipe.positions =
                    Arrays.stream(recipe.parts).mapToInt(archetype::indexOf).toArray();
            recipe.archetype = archetype;
        }
        return recipe.archetype;
    }

    private Archetype archetype(List<PartType> parts) {
        return archetypeByParts.computeIfAbsent(
                parts.stream().sorted(PartType.ORDER).toList(), key -> {
                    Archetype created = new Archetype(key, entities);
                    archetypes.add(created);
                    return created;
                });
    }
}

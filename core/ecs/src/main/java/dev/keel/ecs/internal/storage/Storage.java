package dev.keel.ecs.internal.storage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private final Holds holds = new Holds(entities);
    private final List<Archetype> archetypes = new ArrayList<>();
    private final Map<List<PartType>, Archetype> archetypeByParts = new HashMap<>();
    private final Archetype empty = archetype(List.of());
    private final List<Hole> holes = new ArrayList<>();
    private final List<Integer> diedInLoop = new ArrayList<>();
    private int runningLoops;
    private long time = 1;

    public EntityTable entities() {
        return entities;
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

    public int spawn(Object[] parts) {
        Archetype archetype = empty;
        PartType[] types = new PartType[parts.length];
        Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            PartType part = PartType.of(parts[i].getClass());
            if (archetype.indexOf(part) >= 0) {
                throw new IllegalArgumentException(
                        part + " is given twice, but an entity has at most one part of each class. Fix: pass it once");
            }
            archetype = neighbour(archetype, part);
            types[i] = part;
            values[i] = part.detach(parts[i]);
        }
        int index = entities.allocate();
        Chunk chunk = archetype.append(index, runningLoops > 0);
        entities.place(index, chunk, chunk.size - 1);
        for (int i = 0; i < parts.length; i++) {
            write(index, types[i], values[i], time);
        }
        return index;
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
        int position = chunk.archetype.find(part);
        if (position < 0) {
            throw new IllegalArgumentException("%s has no %s; it has %s. Fix: ask world.has(entity, %s.class) first"
                    .formatted(entities.entity(index), part, chunk.archetype.parts(), part));
        }
        return chunk.columns(position);
    }

    /** A copy of a component, or a behaviour itself. */
    public Object load(int index, PartType part) {
        return columns(index, part).load(entities.row(index));
    }

    /** Adds or replaces a part. */
    public void set(int index, PartType part, Object value) {
        holds.requireFree(index, part);
        Object detached = part.detach(value);
        if (archetypeOf(index).indexOf(part) < 0) {
            move(index, part);
        }
        write(index, part, detached, time);
    }

    /** Gives a copy of a component to {@code change}, and stores it afterwards unless it was removed meanwhile. */
    public void modify(int index, PartType part, Consumer<Object> change) {
        holds.requireFree(index, part);
        Object value = load(index, part);
        Hold hold = holds.push(part.isMutable() ? List.of(part) : List.of());
        try {
            hold.take(index);
            change.accept(value);
            if (hold.holds(index, part)) {
                write(index, part, part.detach(value), time);
            }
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
        Chunk chunk = entities.chunk(index);
        for (int i = 0; i < chunk.archetype.parts().size(); i++) {
            chunk.columns(i).markChanged(time);
        }
    }

    /** Removes exactly this part, and says whether the entity had it. */
    public boolean remove(int index, PartType part) {
        if (archetypeOf(index).indexOf(part) < 0) {
            return false;
        }
        holds.release(index, part);
        move(index, part);
        return true;
    }

    /** Pins all rows until {@link #exitLoop}, and returns how many holes there are already. */
    public int enterLoop() {
        runningLoops++;
        return holes.size();
    }

    public void exitLoop() {
        if (--runningLoops > 0 || holes.isEmpty()) {
            return;
        }
        for (Hole hole : holes) {
            hole.chunk.archetype.closeHole(hole.chunk, hole.row, entities);
        }
        holes.clear();
        diedInLoop.forEach(entities::recycle);
        diedInLoop.clear();
    }

    /** Moves an entity to the archetype that has one part more, or less. */
    private void move(int index, PartType toggled) {
        Chunk from = entities.chunk(index);
        int fromRow = entities.row(index);
        Chunk to = neighbour(from.archetype, toggled).append(index, runningLoops > 0);
        int toRow = to.size - 1;
        List<PartType> parts = from.archetype.parts();
        for (int i = 0; i < parts.size(); i++) {
            int position = to.archetype.indexOf(parts.get(i));
            if (position >= 0) {
                from.columns(i).copyRow(fromRow, to.columns(position), toRow);
            }
        }
        entities.place(index, to, toRow);
        vacate(from, fromRow);
    }

    private void vacate(Chunk chunk, int row) {
        if (runningLoops > 0) {
            holes.add(new Hole(chunk, row));
            chunk.makeHole(row, holes.size());
        } else {
            chunk.archetype.removeRow(chunk, row, entities);
        }
    }

    private Archetype neighbour(Archetype from, PartType toggled) {
        Archetype neighbour = from.neighbours.get(toggled);
        if (neighbour == null) {
            List<PartType> parts = new ArrayList<>(from.parts());
            if (!parts.remove(toggled)) {
                parts.add(toggled);
                parts.sort(PartType.ORDER);
            }
            neighbour = archetype(List.copyOf(parts));
            from.neighbours.put(toggled, neighbour);
        }
        return neighbour;
    }

    private Archetype archetype(List<PartType> parts) {
        return archetypeByParts.computeIfAbsent(parts, key -> {
            Archetype created = new Archetype(key);
            archetypes.add(created);
            return created;
        });
    }
}

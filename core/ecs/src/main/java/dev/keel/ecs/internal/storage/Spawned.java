package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Entity;
import java.util.AbstractList;
import java.util.RandomAccess;

/** The entities of one bulk spawn. Handles are made only for those that are asked for. */
final class Spawned extends AbstractList<Entity> implements RandomAccess {
    private final int[] indexes;
    private final int[] generations;
    private final EntityTable table;

    Spawned(EntityTable table, int count) {
        this.table = table;
        indexes = new int[count];
        generations = new int[count];
    }

    void put(int position, int[] entities, int from, int count) {
        System.arraycopy(entities, from, indexes, position, count);
        for (int i = position; i < position + count; i++) {
            generations[i] = table.generation(indexes[i]);
        }
    }

    @Override
    public Entity get(int position) {
        return table.entity(indexes[position], generations[position]);
    }

    @Override
    public int size() {
        return indexes.length;
    }
}

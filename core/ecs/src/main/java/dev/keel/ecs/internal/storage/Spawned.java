package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Entity;
import java.util.AbstractList;
import java.util.RandomAccess;

/** The entities of one bulk spawn. Handles are made only for those that are asked for. */
final class Spawned extends AbstractList<Entity> implements RandomAccess {
    final int[] indexes;
    final int[] generations;
    private final EntityTable table;

    Spawned(EntityTable table, int count) {
        this.table = table;
        indexes = new int[count];
        generations = new int[count];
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

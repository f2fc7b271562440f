package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.Hold;
import dev.keel.ecs.internal.storage.PartType;
import org.jspecify.annotations.Nullable;

/**
 * What a generated loop needs of its world. {@link LoopCode} calls these methods by name.
 *
 * <p>The stop is an argument rather than a field, since storing a reference costs as much as a short chunk's loop.
 */
final class Cursor {
    Hold hold = new Hold();

    @Nullable
    Object commands;

    private final EntityTable entities;

    Cursor(EntityTable entities) {
        this.entities = entities;
    }

    @Nullable
    Object array(Stop stop, int position) {
        return stop.arrays[position];
    }

    Object entity(Stop stop, int row) {
        return entities.entity(stop.chunk.entityAt(row));
    }

    @Nullable
    Object commands(Stop stop) {
        return commands;
    }

    void enter(Stop stop, int row) {
        hold.take(stop.chunk.entityAt(row), stop.absent);
    }

    boolean isDisturbed(Stop stop) {
        return stop.chunk.isIrregular();
    }

    Object detach(Stop stop, Object value) {
        return PartType.of(value.getClass()).detach(value);
    }

    void spill(Stop stop, int parameter, int row, Object value) {
        stop.columns(parameter).store(row, value);
    }
}

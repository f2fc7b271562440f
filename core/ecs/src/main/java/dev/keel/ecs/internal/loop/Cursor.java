package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.Hold;
import dev.keel.ecs.internal.storage.PartType;
import org.jspecify.annotations.Nullable;

/**
 * What a generated loop needs of its world. {@link LoopCode} calls these methods by name.
 *
 * <p>The chunk is an argument rather than a field, since storing a reference costs as much as a short chunk's loop.
 */
final class Cursor {
    Hold hold = new Hold();

    @Nullable
    Object commands;

    private final EntityTable entities;

    Cursor(EntityTable entities) {
        this.entities = entities;
    }

    Object array(Chunk chunk, Match match, int parameter, int column) {
        return match.columns(chunk, parameter).array(column);
    }

    Object entity(Chunk chunk, Match match, int row) {
        return entities.entity(chunk.entityAt(row));
    }

    @Nullable
    Object commands(Chunk chunk, Match match) {
        return commands;
    }

    void enter(Chunk chunk, Match match, int row) {
        hold.take(chunk.entityAt(row), match.absent);
    }

    boolean isDisturbed(Chunk chunk, Match match) {
        return chunk.isIrregular();
    }

    void spill(Chunk chunk, Match match, int parameter, int row, Object value) {
        match.columns(chunk, parameter).store(row, PartType.of(value.getClass()).detach(value));
    }
}

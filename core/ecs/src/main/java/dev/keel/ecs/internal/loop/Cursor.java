package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.Hold;
import dev.keel.ecs.internal.storage.PartType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chunk that a walk is in, as a generated loop sees it. {@link LoopWriter} calls these methods by name. */
final class Cursor {
    Hold hold = new Hold();

    private final EntityTable entities;
    private @Nullable Chunk chunk;
    private int[] positions = {};

    Cursor(EntityTable entities) {
        this.entities = entities;
    }

    void moveTo(Chunk chunk, int[] positions) {
        this.chunk = chunk;
        this.positions = positions;
    }

    Chunk chunk() {
        return Objects.requireNonNull(chunk);
    }

    Columns columns(int parameter) {
        return chunk().columns(positions[parameter]);
    }

    Object array(int parameter, int column) {
        return columns(parameter).array(column);
    }

    Object entity(int row) {
        return entities.entity(chunk().entityAt(row));
    }

    void enter(int row) {
        hold.take(chunk().entityAt(row));
    }

    boolean isDisturbed() {
        return chunk().isIrregular();
    }

    void spill(int parameter, int row, Object value) {
        columns(parameter).store(row, PartType.of(value.getClass()).detach(value));
    }

    static boolean isExactly(@Nullable Object value, Class<?> type) {
        return value != null && value.getClass() == type;
    }
}

package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.Hold;
import dev.keel.ecs.internal.storage.Holds;
import dev.keel.ecs.internal.storage.Storage;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's running of a body over rows. It gives runs of ordinary rows to the generated loop, and visits the others
 * plainly: holes, spilled components, and components that a body around this one holds.
 */
final class Pass {
    private final Storage storage;
    private final Holds holds;
    private final LongSupplier stamp;
    private final EntityTable entities;
    private final Cursor cursor;
    private final PlainVisit plain;

    private Signature signature = QueryState.NO_PARAMETERS;
    private @Nullable Selection selection;
    private @Nullable Object body;
    private @Nullable Plan plan;
    private @Nullable Loop loop;
    private int holesAtStart;

    Pass(Storage storage, Holds holds, LongSupplier stamp) {
        this.storage = storage;
        this.holds = holds;
        this.stamp = stamp;
        entities = storage.entities();
        cursor = new Cursor(entities);
        plain = new PlainVisit(storage, holds, stamp);
    }

    /** @param plan null for the plain loop */
    void begin(Selection selection, Object body, Signature signature, @Nullable Plan plan) {
        cursor.hold = holds.push(signature.held());
        this.selection = selection;
        this.body = body;
        this.signature = signature;
        this.plan = plan;
        holesAtStart = storage.holeCount();
    }

    void setCommands(@Nullable Object commands) {
        cursor.commands = commands;
    }

    void end() {
        holds.pop();
        giveLoopBack();
        body = null;
        cursor.commands = null;
    }

    void run(Stop stop, int from, int to) {
        Chunk chunk = stop.chunk;
        if (plan == null) {
            for (int row = from; row < to; row++) {
                visitPlainly(chunk, row);
            }
            return;
        }
        Loop generated = loop != null && loop.variant.absent == stop.absent ? loop : changeLoop(plan, stop.absent);
        // Before, for queries nested in the body; and again after, for those of them that will run again.
        markWritten(generated.variant, stop);
        if (generated.variant.mayUseWorld || chunk.isIrregular() || holds.isDownOutside(chunk)) {
            try {
                runCarefully(generated, stop, from, to);
            } finally {
                markWritten(generated.variant, stop);
            }
        } else {
            cursor.hold.take(Hold.UNTRACKED);
            generated.run(Objects.requireNonNull(body), cursor, stop, from, to);
        }
    }

    private Loop changeLoop(Plan from, int absent) {
        giveLoopBack();
        loop = from.variant(absent).borrow();
        return loop;
    }

    private void giveLoopBack() {
        if (loop != null) {
            loop.variant.giveBack(loop);
            loop = null;
        }
    }

    private void runCarefully(Loop generated, Stop stop, int from, int to) {
        Variant variant = generated.variant;
        int row = from;
        while (row < to) {
            int end = endOfOrdinaryRows(variant, stop, row, to);
            if (end == row) {
                visitPlainly(stop.chunk, row++);
            } else {
                cursor.hold.take(variant.mayUseWorld ? Hold.NOBODY : Hold.UNTRACKED);
                row = generated.run(Objects.requireNonNull(body), cursor, stop, row, end);
                forwardWrites(variant, stop, row - 1);
            }
        }
    }

    private int endOfOrdinaryRows(Variant variant, Stop stop, int from, int end) {
        Chunk chunk = stop.chunk;
        boolean contested = variant.stored.length > 0 && holds.isDownOutside(chunk);
        if (!chunk.isIrregular() && !contested) {
            return end;
        }
        // A body that uses the world can make any later row irregular, so it gets one at a time.
        int limit = variant.mayUseWorld ? from + 1 : end;
        int row = from;
        while (row < limit && isOrdinary(stop, row, contested)) {
            row++;
        }
        return row;
    }

    private boolean isOrdinary(Stop stop, int row, boolean contested) {
        Chunk chunk = stop.chunk;
        for (int i = 0; i < signature.size(); i++) {
            if (stop.has(i)
                    && (stop.columns(i).isSpilled(row)
                            || (contested && holds.isDownOutside(chunk.entityAt(row), signature.part(i))))) {
                return false;
            }
        }
        return chunk.holeNumber(row) == 0;
    }

    /** If the body moved its own entity, the loop stored into the hole; this takes those writes to the new row. */
    private void forwardWrites(Variant variant, Stop stop, int row) {
        Chunk chunk = stop.chunk;
        if (chunk.holeNumber(row) == 0) {
            return;
        }
        int index = chunk.entityAt(row);
        for (int parameter : variant.stored) {
            if (cursor.hold.holds(index, signature.part(parameter))) {
                Columns target = storage.columns(index, signature.part(parameter));
                stop.columns(parameter).copyRow(row, target, entities.row(index));
                target.markChanged(stamp.getAsLong());
            }
        }
    }

    private void visitPlainly(Chunk chunk, int row) {
        int index = chunk.entityAt(row);
        int hole = chunk.holeNumber(row);
        if (hole != 0) {
            Archetype now = hole > holesAtStart && entities.isAlive(index) ? storage.archetypeOf(index) : null;
            if (now == null || !Objects.requireNonNull(selection).accepts(now)) {
                return;
            }
        }
        plain.visit(Objects.requireNonNull(body), signature, index, cursor);
    }

    private void markWritten(Variant variant, Stop stop) {
        for (int parameter : variant.stored) {
            stop.columns(parameter).markChanged(stamp.getAsLong());
        }
    }
}

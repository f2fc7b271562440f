package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.Hold;
import dev.keel.ecs.internal.storage.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a body over a selection. It gives runs of ordinary rows to the generated loop, and visits the others
 * plainly: holes, spilled components, and components that a body around this one holds.
 *
 * <p>It visits the rows that existed when it began. An entity that has since moved to another archetype is reached
 * through the hole it left, and so exactly once.
 */
final class Walk {
    private final Storage storage;
    private final EntityTable entities;
    private final Cursor cursor;
    private final PlainVisit plain;
    private int[] rowsAtStart = new int[16];
    private int holesAtStart;
    private long startedAt;

    Walk(Storage storage) {
        this.storage = storage;
        entities = storage.entities();
        cursor = new Cursor(entities);
        plain = new PlainVisit(storage, this::stamp);
    }

    /**
     * @param plan null for the plain loop
     * @param since the time after which a watched component must have changed
     * @param startedAt the time that the query will take as its last run, or zero if it watches nothing
     */
    void run(Selection selection, Object body, Signature signature, @Nullable Plan plan, long since, long startedAt) {
        List<Selection.Match> matches = selection.matches();
        int matchCount = matches.size();
        if (rowsAtStart.length < matchCount) {
            rowsAtStart = new int[2 * matchCount];
        }
        for (int i = 0; i < matchCount; i++) {
            rowsAtStart[i] = matches.get(i).archetype.rows();
        }
        this.startedAt = startedAt;
        Loop loop = plan == null ? null : plan.borrowLoop();
        cursor.hold = storage.holds().push(signature.held());
        holesAtStart = storage.enterLoop();
        try {
            for (int i = 0; i < matchCount; i++) {
                Selection.Match match = matches.get(i);
                for (int c = 0, remaining = rowsAtStart[i]; remaining > 0; c++) {
                    Chunk chunk = match.archetype.chunks().get(c);
                    int end = Math.min(chunk.size(), remaining);
                    remaining -= end;
                    if (!selection.filter.acceptsChanges(chunk, since)) {
                        continue;
                    }
                    cursor.moveTo(chunk, match.positions);
                    if (loop != null) {
                        runGenerated(loop, selection, body, end);
                    } else {
                        for (int row = 0; row < end; row++) {
                            visitPlainly(selection, body, signature, row);
                        }
                    }
                }
            }
        } finally {
            storage.holds().pop();
            storage.exitLoop();
            if (loop != null) {
                loop.plan.giveBack(loop);
            }
        }
    }

    private void runGenerated(Loop loop, Selection selection, Object body, int end) {
        Plan plan = loop.plan;
        // Before, for queries nested in the body; after, for those of them that will run again.
        markWritten(plan);
        try {
            int row = 0;
            while (row < end) {
                int stop = endOfOrdinaryRows(plan, row, end);
                if (stop == row) {
                    visitPlainly(selection, body, plan.signature, row++);
                } else {
                    cursor.hold.take(plan.mayUseWorld() ? Hold.NOBODY : Hold.UNTRACKED);
                    row = loop.run(body, cursor, row, stop);
                    forwardWrites(plan, row - 1);
                }
            }
        } finally {
            markWritten(plan);
        }
    }

    private int endOfOrdinaryRows(Plan plan, int from, int end) {
        boolean contested = plan.stored.length > 0 && storage.holds().isHeldOutside(cursor.chunk());
        if (!cursor.chunk().isIrregular() && !contested) {
            return end;
        }
        // A body that uses the world can make any later row irregular, so it gets one at a time.
        int limit = plan.mayUseWorld() ? from + 1 : end;
        int row = from;
        while (row < limit && isOrdinary(plan.signature, row, contested)) {
            row++;
        }
        return row;
    }

    private boolean isOrdinary(Signature signature, int row, boolean contested) {
        Chunk chunk = cursor.chunk();
        for (int i = 0; i < signature.size(); i++) {
            if (signature.isComponent(i)
                    && (cursor.columns(i).isSpilled(row)
                            || (contested && storage.holds().isHeldOutside(chunk.entityAt(row), signature.part(i))))) {
                return false;
            }
        }
        return chunk.holeNumber(row) == 0;
    }

    /** If the body moved its own entity, the loop stored into the hole; this takes those writes to the new row. */
    private void forwardWrites(Plan plan, int row) {
        if (cursor.chunk().holeNumber(row) == 0) {
            return;
        }
        int index = cursor.chunk().entityAt(row);
        for (int parameter : plan.stored) {
            if (cursor.hold.holds(index, plan.signature.part(parameter))) {
                Columns target = storage.columns(index, plan.signature.part(parameter));
                cursor.columns(parameter).copyRow(row, target, entities.row(index));
                target.markChanged(stamp());
            }
        }
    }

    private void visitPlainly(Selection selection, Object body, Signature signature, int row) {
        int index = cursor.chunk().entityAt(row);
        int hole = cursor.chunk().holeNumber(row);
        if (hole != 0) {
            Archetype now = hole > holesAtStart && entities.isAlive(index) ? storage.archetypeOf(index) : null;
            if (now == null || !selection.accepts(now)) {
                return;
            }
        }
        plain.visit(body, signature, index, cursor.hold);
    }

    private void markWritten(Plan plan) {
        for (int parameter : plan.stored) {
            cursor.columns(parameter).markChanged(stamp());
        }
    }

    /** A query is not shown its own writes as changes, unless hiding them would hide them from a nested query too. */
    private long stamp() {
        return startedAt != 0 && storage.time() == startedAt + 1 ? startedAt : storage.time();
    }
}

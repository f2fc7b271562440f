package dev.keel.ecs;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.Leaf;
import dev.keel.ecs.internal.storage.PartType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring entities with the same parts and the same clock, and the arrays that their fields are stored in. It is
 * for systems that learn their fields from paths, and so cannot name them in a loop's body.
 *
 * <pre>{@code
 * @Component class Heat { float degrees = 20; }
 * World world = new World();
 * Entity stove = world.spawn(new Heat());
 * PartAccessor path = PartAccessor.of(Type.of(Heat.class), "degrees");
 * world.query().with(Heat.class).forEachBatch(batch -> {
 *     float[] degrees = batch.write(path, float[].class);
 *     for (int row = batch.from(); row < batch.to(); row++) {
 *         degrees[row] += 5;
 *     }
 * });
 * assert world.read(stove, Heat.class).degrees == 25;
 * }</pre>
 *
 * <p>A batch and its arrays hold only while the body runs, and only for its rows. A write is not checked, and calls no
 * hook. A list or other object in an array may be shared among entities: replace it, and never change it. Leave adding,
 * removing and destroying until after the loop, since what is written to a row that its entity has left is lost.
 */
public final class Batch {
    /** Stands in for the column of a component that is kept as an object. */
    private record StandIn(PartAccessor path, Object array) {}

    private static final PartType ON_CLOCK = PartType.of(OnClock.class);

    private final World world;
    private final Consumer<Batch> body;
    private final List<StandIn> written = new ArrayList<>(0);
    private @Nullable Chunk chunk;
    private int from;
    private int to;

    Batch(World world, Consumer<Batch> body) {
        this.world = world;
        this.body = body;
    }

    /** The first row. */
    public int from() {
        return from;
    }

    /** The row after the last. */
    public int to() {
        return to;
    }

    /** The entity in a row, from {@link #from} to just before {@link #to}. */
    public Entity entity(int row) {
        return world.storage.entities().entity(chunk().entityAt(row));
    }

    /** The clock that all its entities are on. */
    public Clock clock() {
        return world.clocks.of(chunk().entityAt(from));
    }

    /** Whether the entities have this component, or a behaviour of this class or interface. */
    public boolean has(Class<?> part) {
        return chunk().archetype().find(world.storage.known().of(part)) >= 0;
    }

    /** The column of a path, by row. Its class is the path's {@link PartAccessor#columnType}. */
    public <A> A read(PartAccessor path, Class<A> columnType) {
        return columnType.cast(column(path, false));
    }

    /** As {@link #read}, for a column that may be written. Its component counts as {@linkplain Query#changed changed}. */
    public <A> A write(PartAccessor path, Class<A> columnType) {
        return columnType.cast(column(path, true));
    }

    private Object column(PartAccessor path, boolean writes) {
        Leaf leaf = path.column();
        Columns columns = chunk().columns(path.partType());
        if (leaf == null || columns == null) {
            throw new IllegalArgumentException(
                    leaf == null
                            ? path + " has no column. Fix: ask its columnType() first"
                            : "These entities have no " + path.part().name() + ". Fix: ask has() first");
        }
        if (writes) {
            for (int row = from; world.storage.isInBody() && row < to; row++) {
                world.storage.holds().requireFree(chunk().entityAt(row), path.partType());
            }
            columns.markChanged(world.storage.time());
        }
        return columns.isSpilled(from) ? standIn(path, leaf, writes) : columns.array(leaf.column());
    }

    private Object standIn(PartAccessor path, Leaf leaf, boolean writes) {
        for (StandIn known : written) {
            if (leaf.equals(known.path.column())) {
                return known.array;
            }
        }
        Object array = Array.newInstance(leaf.elementType(), to);
        Array.set(array, from, path.get(world, entity(from)));
        if (writes) {
            written.add(new StandIn(path, array));
        }
        return array;
    }

    /** Gives the body some rows, in as few batches as they allow. */
    void visit(Chunk visited, int start, int end) {
        chunk = visited;
        for (int row = start; row < end; ) {
            if (visited.holeNumber(row) != 0) {
                row++;
                continue;
            }
            from = row;
            to = endOfBatch(visited, row, end);
            body.accept(this);
            for (StandIn standIn : written) {
                standIn.path.set(world, entity(from), Array.get(standIn.array, from));
            }
            written.clear();
            row = to;
        }
    }

    private static int endOfBatch(Chunk chunk, int first, int end) {
        Columns onClock = chunk.columns(ON_CLOCK);
        if (onClock == null && !chunk.isIrregular()) {
            return end;
        }
        Object[] clocks = onClock == null ? null : (Object[]) onClock.array(0);
        int row = first + 1;
        while (row < end
                && chunk.isRegular(first)
                && chunk.isRegular(row)
                && (clocks == null || Objects.equals(clocks[row], clocks[first]))) {
            row++;
        }
        return row;
    }

    private Chunk chunk() {
        return requireNonNull(chunk);
    }
}

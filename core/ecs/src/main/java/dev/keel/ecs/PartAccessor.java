package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Columns;
import dev.keel.ecs.internal.storage.Leaf;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Slot;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Internal;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Accessor} into one part of any entity: parsed once, checked in the same way, and written through to
 * storage. A number or boolean that has a column is read and written there, with no copy and no boxing.
 *
 * <pre>{@code
 * @Component class Fuel { float litres; }
 * World world = new World();
 * Entity truck = world.spawn(new Fuel());
 * PartAccessor litres = PartAccessor.of(Type.of(Fuel.class), "litres");
 * litres.setDouble(world, truck, 40);
 * assert world.read(truck, Fuel.class).litres == 40;
 * }</pre>
 *
 * <p>An entity that lacks the part is a {@link PathException}, like any other path that leads nowhere.
 */
public final class PartAccessor {
    private final Accessor accessor;
    private final PartType part;

    /** The column that the path ends in, if it does. */
    private final @Nullable Leaf leaf;

    /** False where a write must be refused, or be seen by a record's constructor. */
    private final boolean writesColumn;

    private final boolean isInRecord;

    private PartAccessor(Accessor accessor) {
        this.accessor = accessor;
        part = PartType.of(accessor.root().javaClass());
        List<Property> fields = accessor.fields();
        List<Slot> slots = part.isComponent()
                ? part.layout().slotsAlong(fields.stream().map(Property::name).toList())
                : List.of();
        leaf = !slots.isEmpty() && slots.get(slots.size() - 1) instanceof Leaf last ? last : null;
        isInRecord =
                slots.stream().anyMatch(slot -> slot.field().getDeclaringClass().isRecord());
        writesColumn = !isInRecord
                && fields.stream().noneMatch(field -> field.metadata().isReadOnly());
    }

    /** An accessor for a path such as {@code position.x}; for empty text, the whole part. */
    public static PartAccessor of(Type<?> part, String members) {
        return of(part, PropertyPath.parseMembers(members));
    }

    /** An accessor for a parsed path. */
    public static PartAccessor of(Type<?> part, List<Step> members) {
        return new PartAccessor(Accessor.of(part, members));
    }

    /** The type of the part that the path starts from. */
    public Type<?> part() {
        return accessor.root();
    }

    /** Whether the path ends in a method. */
    public boolean isMethod() {
        return accessor.isMethod();
    }

    /**
     * The class of the array that a {@link Batch} has for this path, such as {@code float[]}; {@code Object[]} for any
     * reference. Null if the path has none, as in a behaviour, a record or a list.
     */
    public @Nullable Class<?> columnType() {
        Leaf column = column();
        return column == null ? null : column.elementType().arrayType();
    }

    @Nullable
    Leaf column() {
        return isInRecord ? null : leaf;
    }

    PartType partType() {
        return part;
    }

    /** What the path leads to in this entity. */
    public ValueType valueType(World world, Entity entity) {
        return accessor.valueType(load(world, entity));
    }

    /** The value: a copy if it is in a component, the value itself if it is in a behaviour. */
    public @Nullable Object get(World world, Entity entity) {
        return accessor.get(load(world, entity));
    }

    /** As {@link #get}, but it may be the stored value, which other entities can share: never change it. */
    @Internal
    public @Nullable Object peek(World world, Entity entity) {
        return column(world, entity) instanceof Object[] values ? values[row(world, entity)] : get(world, entity);
    }

    /** Writes any value that the property accepts. */
    public void set(World world, Entity entity, @Nullable Object value) {
        update(world, entity, root -> accessor.with(root, value));
    }

    /** Calls the method that the path ends in, and stores what it does to a component. */
    public @Nullable Object call(World world, Entity entity, @Nullable Object... arguments) {
        return this.<@Nullable Object>callOn(world, entity, root -> accessor.call(root, arguments));
    }

    /** As {@link #call}, with the results of {@link Accessor#callForResults}. */
    public List<@Nullable Object> callForResults(World world, Entity entity, @Nullable Object... arguments) {
        return callOn(world, entity, root -> accessor.callForResults(root, arguments));
    }

    private <R extends @Nullable Object> R callOn(World world, Entity entity, Function<Object, R> call) {
        if (!part.isComponent()) {
            return call.apply(load(world, entity));
        }
        List<R> result = new ArrayList<>(1);
        index(world, entity);
        world.parts.modify(entity, part, root -> result.add(call.apply(root)));
        return result.get(0);
    }

    /** Reads any number. */
    public double getDouble(World world, Entity entity) {
        Object column = column(world, entity);
        if (column instanceof float[] values) {
            return values[row(world, entity)];
        } else if (column instanceof double[] values) {
            return values[row(world, entity)];
        } else if (column instanceof int[] values) {
            return values[row(world, entity)];
        } else if (column instanceof long[] values) {
            return (double) values[row(world, entity)];
        } else if (column instanceof short[] values) {
            return values[row(world, entity)];
        } else if (column instanceof byte[] values) {
            return values[row(world, entity)];
        }
        return accessor.getDouble(load(world, entity));
    }

    /** Writes any number that the property can hold. */
    public void setDouble(World world, Entity entity, double value) {
        Object column = writesColumn ? column(world, entity) : null;
        if (column instanceof float[] values) {
            values[rowToWrite(world, entity, value)] = (float) value;
        } else if (column instanceof double[] values) {
            values[rowToWrite(world, entity, value)] = value;
        } else if (column instanceof int[] values) {
            values[rowToWrite(world, entity, value)] = (int) value;
        } else if (column instanceof long[] values) {
            values[rowToWrite(world, entity, value)] = (long) value;
        } else if (column instanceof short[] values) {
            values[rowToWrite(world, entity, value)] = (short) value;
        } else if (column instanceof byte[] values) {
            values[rowToWrite(world, entity, value)] = (byte) value;
        } else {
            update(world, entity, root -> accessor.setDouble(root, value));
            return;
        }
        world.parts.written(entity, part);
    }

    /** Reads a whole number. */
    public long getLong(World world, Entity entity) {
        Object column = column(world, entity);
        if (column instanceof long[] values) {
            return values[row(world, entity)];
        }
        return isSmallWholeNumber(column) ? (long) getDouble(world, entity) : accessor.getLong(load(world, entity));
    }

    /** Writes a whole number, exactly. */
    public void setLong(World world, Entity entity, long value) {
        Object column = writesColumn ? column(world, entity) : null;
        if (column instanceof long[] values) {
            // The largest longs round up to 2^63 as doubles, which no long holds.
            values[rowToWrite(world, entity, Math.min((double) value, Math.nextDown(0x1p63)))] = value;
            world.parts.written(entity, part);
        } else if (isSmallWholeNumber(column) || column instanceof float[] || column instanceof double[]) {
            setDouble(world, entity, (double) value);
        } else {
            update(world, entity, root -> accessor.setLong(root, value));
        }
    }

    /** Reads a boolean. */
    public boolean getBoolean(World world, Entity entity) {
        return column(world, entity) instanceof boolean[] values
                ? values[row(world, entity)]
                : accessor.getBoolean(load(world, entity));
    }

    /** Writes a boolean. */
    public void setBoolean(World world, Entity entity, boolean value) {
        if (writesColumn && column(world, entity) instanceof boolean[] values) {
            values[rowToWrite(world, entity)] = value;
            world.parts.written(entity, part);
        } else {
            update(world, entity, root -> accessor.setBoolean(root, value));
        }
    }

    @Override
    public String toString() {
        return accessor.toString();
    }

    private static boolean isSmallWholeNumber(@Nullable Object column) {
        return column instanceof int[] || column instanceof short[] || column instanceof byte[];
    }

    /** The array that holds the entity's value, if one does. */
    private @Nullable Object column(World world, Entity entity) {
        if (leaf == null) {
            return null;
        }
        Columns columns = world.storage.columns(index(world, entity), part);
        return columns.isSpilled(row(world, entity)) ? null : columns.array(leaf.column());
    }

    private static int row(World world, Entity entity) {
        return world.storage.entities().row(entity.index());
    }

    private int rowToWrite(World world, Entity entity, double value) {
        accessor.check(value);
        return rowToWrite(world, entity);
    }

    private int rowToWrite(World world, Entity entity) {
        world.tasks.beforeWrite(part);
        world.storage.holds().requireFree(entity.index(), part);
        world.storage.columns(entity.index(), part).markChanged(world.storage.time());
        return row(world, entity);
    }

    private Object load(World world, Entity entity) {
        return world.storage.load(index(world, entity), part);
    }

    private void update(World world, Entity entity, UnaryOperator<Object> change) {
        Object before = load(world, entity);
        Object after = change.apply(before);
        if (part.isComponent() || after != before) {
            world.set(entity, after);
        }
    }

    private int index(World world, Entity entity) {
        world.tasks.beforeRead(part);
        int index = world.storage.entities().require(entity);
        if (world.storage.archetypeOf(index).find(part) < 0) {
            throw new PathException(
                    Problem.error("this object has no " + part().name()).in(world.pathOf(entity)));
        }
        return index;
    }
}

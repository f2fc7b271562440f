package dev.keel.data.internal.binary;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Structs of one shape, stored as a column for each field. A column is {@link Primitives}, a table or a plain list. */
public final class Table extends AbstractList<Saved> implements RandomAccess {
    private final Shape shape;
    private final List<List<?>> columns;
    private final int rows;

    Table(Shape shape, List<List<?>> columns, int rows) {
        this.shape = shape;
        this.columns = columns;
        this.rows = rows;
    }

    public Shape shape() {
        return shape;
    }

    public List<?> column(int field) {
        return columns.get(field);
    }

    /** A column that must be there, under this name and in this form. */
    public List<?> column(Shape.Field field) {
        int index = shape.fields().indexOf(field);
        if (index < 0) {
            throw new Damage("the table " + shape.name() + " lacks its column '" + field.name() + "'");
        }
        return columns.get(index);
    }

    List<List<?>> columns() {
        return columns;
    }

    @Override
    public Saved get(int row) {
        @Nullable Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = columns.get(i).get(row);
        }
        return new Saved(shape, values);
    }

    @Override
    public int size() {
        return rows;
    }
}

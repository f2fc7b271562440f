package dev.keel.data.internal.binary;

import dev.keel.reflect.Values;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns what a {@link BinaryWriter} wrote into tables of trees, using only the shapes in the bytes. */
public final class BinaryReader {
    /** A column of structs with no fields takes no bytes for its rows, so only this bounds the work for each row. */
    private static final int MAX_COLUMNS = 65_536;

    private final Input in;
    private final List<Shape> shapes;
    private int columns;

    private BinaryReader(Input in, List<Shape> shapes) {
        this.in = in;
        this.shapes = shapes;
    }

    /**
     * The tables, which go on using the bytes.
     *
     * @throws Damage if the bytes are not tables
     */
    public static List<Table> read(ByteBuffer bytes) {
        ByteBuffer all = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        int end = all.limit() - Integer.BYTES;
        int shapeBytes = end < 0 ? -1 : all.getInt(end);
        Damage.unless(shapeBytes >= 0 && shapeBytes <= end, "its shapes are missing");
        List<Shape> shapes = ShapeList.read(new Input(all.slice(end - shapeBytes, shapeBytes)));
        return new BinaryReader(new Input(all.slice(0, end - shapeBytes)), shapes).tables();
    }

    private List<Table> tables() {
        List<Table> tables = new ArrayList<>();
        while (in.hasMore()) {
            int rows = in.count();
            columns = 0;
            Shape shape = shape(in.count());
            tables.add(table(shape, in.fitting(rows), 0));
        }
        return tables;
    }

    private Table table(Shape shape, int rows, int depth) {
        columns += shape.fields().size();
        Damage.unless(depth <= Values.MAX_DEPTH && columns <= MAX_COLUMNS, "a table has too many columns");
        List<List<?>> all = new ArrayList<>();
        for (Shape.Field field : shape.fields()) {
            all.add(column(field.form(), rows, depth));
        }
        return new Table(shape, all, rows);
    }

    private List<?> column(Form form, int rows, int depth) {
        int common = form.tag() == Tag.STRUCT ? in.count() : 0;
        return common == 0 ? values(form, rows, 0) : table(shape(common), rows, depth + 1);
    }

    private List<?> values(Form form, int count, int depth) {
        if (form.tag().isPrimitive()) {
            return in.primitives(count, form.tag());
        }
        // Not sized in advance: lists inside lists could each claim all the bytes that are left.
        List<@Nullable Object> values = new ArrayList<>();
        for (int left = in.fitting(count); left > 0; left--) {
            values.add(value(form, depth));
        }
        return values;
    }

    private @Nullable Object value(Form form, int depth) {
        if (form.tag().isPrimitive()) {
            return in.primitive(form.tag());
        } else if (form.tag() == Tag.TEXT) {
            return in.text();
        }
        int header = in.count();
        if (header == 0) {
            return null;
        }
        Damage.unless(depth <= Values.MAX_DEPTH, "values nest too deep");
        return switch (form.tag()) {
            case ENUM -> ShapeList.numbered(form.constants(), header - 1, "constant");
            case BOXED -> in.primitive(form.element().tag());
            case OPTIONAL -> Optional.ofNullable(header == 1 ? null : value(form.element(), depth + 1));
            case LIST -> values(form.element(), header - 1, depth + 1);
            case MAP -> map(form, header - 1, depth + 1);
            default -> struct(shape(header), depth + 1);
        };
    }

    private Map<?, ?> map(Form form, int size, int depth) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = in.fitting(size); left > 0; left--) {
            map.put(value(form.key(), depth), value(form.element(), depth));
        }
        return map;
    }

    private Saved struct(Shape shape, int depth) {
        @Nullable Object[] values = new Object[in.fitting(shape.fields().size())];
        for (int i = 0; i < values.length; i++) {
            values[i] = value(shape.fields().get(i).form(), depth);
        }
        return new Saved(shape, values);
    }

    private Shape shape(int number) {
        Damage.unless(number > 0, "a table has no shape");
        return ShapeList.numbered(shapes, number - 1, "shape");
    }
}

package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.BinaryWriter;
import dev.keel.data.internal.binary.Damage;
import dev.keel.data.internal.binary.Form;
import dev.keel.data.internal.binary.Primitives;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Shape;
import dev.keel.data.internal.binary.Table;
import dev.keel.data.internal.binary.Tag;
import dev.keel.reflect.ValueType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table whose columns are the components of one of Keel's own records. Those are not reflected, since they would
 * then be offered to scenes and scripts. A component of the class {@code Object} holds a reference.
 */
final class RecordTable<R extends Record> {
    private final Shape shape;
    private final List<Field> fields = new ArrayList<>();
    private final List<Boolean> nullable = new ArrayList<>();
    private final Constructor<R> constructor;

    RecordTable(String name, Class<R> row) {
        RecordComponent[] components = row.getRecordComponents();
        shape = Shape.of(
                name,
                Arrays.stream(components)
                        .map(component -> new Shape.Field(component.getName(), formOf(component.getType())))
                        .toArray(Shape.Field[]::new));
        try {
            for (RecordComponent component : components) {
                fields.add(row.getDeclaredField(component.getName()));
                nullable.add(component.getAnnotatedType().isAnnotationPresent(Nullable.class));
            }
            constructor = row.getDeclaredConstructor(
                    fields.stream().map(Field::getType).toArray(Class<?>[]::new));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(row.getName(), e);
        }
        fields.forEach(field -> field.setAccessible(true));
        constructor.setAccessible(true);
    }

    private static Form formOf(Class<?> type) {
        if (type == Object.class || type == Saved.class) {
            return Form.of(type == Object.class ? Tag.REFERENCE : Tag.STRUCT);
        }
        return type.isArray() ? Form.of(Tag.LIST, formOf(type.getComponentType())) : Form.of(ValueType.of(type));
    }

    /** An empty table is left out. */
    void write(BinaryWriter out, List<R> rows) {
        if (rows.isEmpty()) {
            return;
        }
        out.table(shape, rows.size());
        try {
            for (int i = 0; i < fields.size(); i++) {
                Shape.Field column = shape.fields().get(i);
                out.startValues(column.form());
                for (R row : rows) {
                    out.value(fields.get(i).get(row), shape, column);
                }
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(shape.name(), e);
        }
    }

    /** A reference is given as its stand-in. */
    List<R> read(Tables tables) {
        List<R> rows = new ArrayList<>();
        for (Table table : tables.named(shape.name())) {
            List<List<?>> columns = shape.fields().stream()
                    .<List<?>>map(field -> table.column(field))
                    .toList();
            for (int row = 0; row < table.size(); row++) {
                rows.add(create(columns, row));
            }
        }
        return rows;
    }

    private R create(List<List<?>> columns, int row) {
        @Nullable Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            Object value = columns.get(i).get(row);
            Damage.unless(value != null || nullable.get(i), "one of the world's own values is missing");
            values[i] = value instanceof Primitives array ? array.copy() : value;
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(shape.name(), e);
        }
    }
}

package dev.keel.data.internal.binary;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes tables, one column after another. A value is a live object or a tree that was read: the one walk here goes by
 * {@link Form}s, so what no class understands can be written again.
 */
public final class BinaryWriter {
    public static final int MAX_BYTES = 1 << 30;

    private final Catalog catalog;
    private final StandIns.Maker standIns;
    private final Losses losses;
    private final Output out;
    private final List<Shape> shapes = new ArrayList<>();
    private final Map<Shape, Integer> numbers = new HashMap<>();

    /** Spares hashing a whole shape for each value. */
    private final IdentityHashMap<Shape, Integer> numbersByIdentity = new IdentityHashMap<>();

    /** Leaves {@code headerBytes} free at the start, and grows past {@code expectedBytes} only by copying. */
    public BinaryWriter(Catalog catalog, StandIns.Maker standIns, Losses losses, int headerBytes, long expectedBytes) {
        this.catalog = catalog;
        this.standIns = standIns;
        this.losses = losses;
        out = new Output((int) Math.min(MAX_BYTES, headerBytes + expectedBytes));
        out.room(headerBytes).position(headerBytes);
    }

    /** Starts a table. A column for each field must follow. */
    public void table(Shape shape, int rows) {
        out.count(rows);
        split(shape);
    }

    /** Writes a whole table of structs that have its shape. */
    public void table(Shape shape, List<Saved> rows) {
        table(shape, rows.size());
        for (int i = 0; i < shape.fields().size(); i++) {
            Shape.Field field = shape.fields().get(i);
            startValues(field.form());
            for (Saved row : rows) {
                value(row.get(i), shape, field);
            }
        }
    }

    /** Starts a column of structs that all have one shape. A column for each of its fields must follow. */
    public void split(Shape shape) {
        out.count(numberOf(shape));
    }

    /** Starts a column whose rows follow by {@link #value} or {@link #primitives}. */
    public void startValues(Form form) {
        if (form.tag() == Tag.STRUCT) {
            out.count(0);
        }
    }

    /** Writes the first rows of a primitive array. */
    public void primitives(Object array, int count, Tag tag) {
        out.primitives(array, count, tag);
    }

    /**
     * Writes one value of a field.
     *
     * @throws ProblemException if it contains itself
     */
    public void value(@Nullable Object value, Shape owner, Shape.Field field) {
        write(value, field.form(), owner, field, 0);
    }

    /** The bytes from the start of the header to the limit. */
    public ByteBuffer finish() {
        int start = out.room(0).position();
        ShapeList.write(out, shapes);
        out.primitive(out.room(0).position() - start, Tag.INT);
        return out.room(0).flip();
    }

    private void write(@Nullable Object value, Form form, Shape owner, Shape.Field field, int depth) {
        if (value == null) {
            out.count(0);
            return;
        } else if (form.tag().isPrimitive()) {
            out.primitive(value, form.tag());
            return;
        } else if (depth > Values.MAX_DEPTH) {
            throw new ProblemException(
                    Problem.error("this contains itself or nests more than " + Values.MAX_DEPTH + " deep")
                            .in(losses.path(subject(owner, field)))
                            .withFix("refer to it by an entity or a name, or make the field transient"));
        }
        switch (form.tag()) {
            case TEXT -> out.text(value.toString());
            case ENUM -> out.count(1 + position(value, form));
            case BOXED -> {
                out.count(1);
                out.primitive(value, form.element().tag());
            }
            case OPTIONAL -> {
                Optional<?> optional = (Optional<?>) value;
                out.count(optional.isEmpty() ? 1 : 2);
                optional.ifPresent(content -> write(content, form.element(), owner, field, depth + 1));
            }
            case LIST -> list(value, form.element(), owner, field, depth + 1);
            case MAP -> {
                out.count(1 + ((Map<?, ?>) value).size());
                for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                    write(entry.getKey(), form.key(), owner, field, depth + 1);
                    write(entry.getValue(), form.element(), owner, field, depth + 1);
                }
            }
            default -> struct(savable(value, form, owner, field), depth + 1);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The form lists the constants in this order.
    private static int position(Object constant, Form form) {
        return constant instanceof Enum<?> live
                ? live.ordinal()
                : form.constants().indexOf((String) constant);
    }

    private void list(Object list, Form element, Shape owner, Shape.Field field, int depth) {
        if (element.tag().isPrimitive() && list.getClass().isArray()) {
            out.count(1 + Array.getLength(list));
            out.primitives(list, Array.getLength(list), element.tag());
            return;
        }
        Collection<?> elements = list instanceof Object[] array ? Arrays.asList(array) : (Collection<?>) list;
        out.count(1 + elements.size());
        for (Object each : elements) {
            write(each, element, owner, field, depth);
        }
    }

    /** The value, or what is saved in its place. */
    private Object savable(Object value, Form form, Shape owner, Shape.Field field) {
        try {
            if (value instanceof Saved) {
                return value;
            } else if (form.tag() == Tag.REFERENCE) {
                return standIns.standInFor(value);
            } else if (Type.findOfValue(value)
                    .filter(type -> !type.isAbstract())
                    .isEmpty()) {
                throw new PathException(Problem.error(value.getClass().getName() + " is not reflected")
                        .withFix("mark the class @Reflect, or the field transient"));
            }
            return value;
        } catch (PathException e) {
            losses.add(
                    subject(owner, field),
                    "this is not saved: " + e.problem().cause(),
                    e.problem().fix());
            return new Saved(StandIns.UNSAVED, value.getClass().getName());
        }
    }

    private void struct(Object value, int depth) {
        if (value instanceof Saved saved) {
            Shape shape = saved.shape();
            out.count(numberOf(shape));
            for (int i = 0; i < shape.fields().size(); i++) {
                Shape.Field field = shape.fields().get(i);
                write(saved.get(i), field.form(), shape, field, depth);
            }
        } else {
            Catalog.Entry entry = catalog.describe(Type.ofValue(value));
            out.count(numberOf(entry.shape()));
            for (int i = 0; i < entry.properties().size(); i++) {
                Shape.Field field = entry.shape().fields().get(i);
                write(entry.properties().get(i).get(value), field.form(), entry.shape(), field, depth);
            }
        }
    }

    private static String subject(Shape owner, Shape.Field field) {
        return owner.name() + "." + field.name();
    }

    /** From 1, since 0 stands for null. */
    private int numberOf(Shape shape) {
        Integer number = numbersByIdentity.get(shape);
        if (number == null) {
            number = numbers.computeIfAbsent(shape, unused -> {
                shapes.add(shape);
                return shapes.size();
            });
            numbersByIdentity.put(shape, number);
        }
        return number;
    }
}

package dev.keel.data.internal.binary;

import dev.keel.data.SavedValue;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A deep copy of a {@link Saved} that migrations can change. */
final class Draft implements SavedValue {
    /** What a value that was discarded becomes. */
    static final Shape DISCARDED = Shape.of("Discarded");

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final List<String> migrations;
    private final Consumer<Object> addedParts;
    private String type;
    private String qualifiedName;
    private boolean discarded;

    Draft(Saved saved, Consumer<Object> addedParts) {
        Shape shape = saved.shape();
        this.addedParts = addedParts;
        type = shape.name();
        qualifiedName = shape.qualifiedName();
        migrations = new ArrayList<>(shape.migrations());
        for (int i = 0; i < shape.fields().size(); i++) {
            fields.put(
                    shape.fields().get(i).name(),
                    copy(saved.get(i), leaf -> leaf instanceof Saved inner ? new Draft(inner, addedParts) : leaf));
        }
    }

    /** Its forms mean nothing, so it can be bound but not written. */
    Saved toSaved() {
        if (discarded) {
            return new Saved(DISCARDED);
        }
        List<Shape.Field> names = fields.keySet().stream()
                .map(name -> new Shape.Field(name, Tag.STRUCT))
                .toList();
        Object[] values = fields.values().stream()
                .map(value -> copy(value, leaf -> leaf instanceof Draft inner ? inner.toSaved() : leaf))
                .toArray();
        return new Saved(new Shape(type, qualifiedName, migrations, names), values);
    }

    private static @Nullable Object copy(@Nullable Object tree, UnaryOperator<Object> leaves) {
        if (tree instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            list.forEach(element -> copy.add(copy(element, leaves)));
            return copy;
        } else if (tree instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, value) -> copy.put(copy(key, leaves), copy(value, leaves)));
            return copy;
        } else if (tree instanceof Optional<?> optional) {
            return Optional.ofNullable(copy(optional.orElse(null), leaves));
        }
        return tree == null ? null : leaves.apply(tree);
    }

    void markMigrated(String migration) {
        migrations.add(migration);
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public void setType(String type) {
        this.type = type;
        qualifiedName = "";
    }

    @Override
    public List<String> fields() {
        return List.copyOf(fields.keySet());
    }

    @Override
    public @Nullable Object get(String field) {
        if (!fields.containsKey(field)) {
            throw new PathException(Problem.error("the saved " + type + " has no field '" + field + "'")
                    .withFix(Names.suggest(field, fields.keySet())));
        }
        return fields.get(field);
    }

    @Override
    public double number(String field) {
        return as(Number.class, field, "number").doubleValue();
    }

    @Override
    public SavedValue struct(String field) {
        return as(SavedValue.class, field, "struct");
    }

    private <T> T as(Class<T> expected, String field, String what) {
        Object value = get(field);
        if (!expected.isInstance(value)) {
            throw new PathException("the saved " + type + "." + field + " is no " + what);
        }
        return expected.cast(value);
    }

    @Override
    public void set(String field, @Nullable Object value) {
        fields.put(field, value);
    }

    @Override
    public void remove(String field) {
        fields.remove(field);
    }

    @Override
    public void addPart(Object part) {
        addedParts.accept(part);
    }

    @Override
    public void discard() {
        discarded = true;
    }

    @Override
    public String toString() {
        return type + fields;
    }
}

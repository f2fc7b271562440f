package dev.keel.data.internal.binary;

import dev.keel.data.Migration;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Today's types as one save or one restore needs them: their shapes, their migrations, and which a saved name means. */
public final class Catalog {
    private static final String BUILT_IN = "dev.keel.";

    /** A type's shape, and the property behind each of its fields. */
    public record Entry(Type<?> type, Shape shape, List<Property> properties) {}

    /** A migration, with the type that its name means today. */
    record Step(Type<?> declared, Migration migration, Optional<Type<?>> target) {
        boolean isAmong(List<String> names) {
            return names.contains(declared.name())
                    || declared.metadata().formerNames().stream().anyMatch(names::contains);
        }
    }

    private record Query(String name, String qualifiedName, Predicate<Type<?>> suitable) {}

    private final TypeRegistry types;
    private final List<Step> steps;
    private final Map<Type<?>, Entry> entries = new HashMap<>();
    private final Map<Query, Optional<Type<?>>> found = new HashMap<>();

    public Catalog(TypeRegistry types) {
        this.types = types;
        steps = types.subtypesOf(Migration.class).stream()
                .filter(type -> !type.isAbstract())
                .sorted(Comparator.comparing(Type::name))
                .map(type -> {
                    Migration migration = (Migration) type.create();
                    return new Step(type, migration, types.find(migration.type()));
                })
                .toList();
    }

    List<Step> steps() {
        return steps;
    }

    public Entry describe(Type<?> type) {
        Entry entry = entries.get(type);
        if (entry == null) {
            List<Property> properties = type.properties().stream()
                    .filter(property -> !property.isComputed())
                    .toList();
            List<String> migrations = steps.stream()
                    .filter(step -> step.target().equals(Optional.of(type)))
                    .map(step -> step.declared().name())
                    .toList();
            List<Shape.Field> fields = properties.stream()
                    .map(property -> new Shape.Field(property.name(), Form.of(property.valueType())))
                    .toList();
            entry = new Entry(type, new Shape(type.name(), qualifiedName(type), migrations, fields), properties);
            entries.put(type, entry);
        }
        return entry;
    }

    static String qualifiedName(Type<?> type) {
        return Objects.requireNonNullElse(type.qualifiedName(), type.name());
    }

    /**
     * The type that saved names mean, among those that would do. Answers are kept for each equal predicate.
     *
     * @throws PathException if they mean several
     */
    public Optional<Type<?>> find(String name, String qualifiedName, Predicate<Type<?>> suitable) {
        Query query = new Query(name, qualifiedName, suitable);
        Optional<Type<?>> type = found.get(query);
        if (type == null) {
            // A project's class that has gone must not be mistaken for one of Keel's that shares its name.
            boolean mayBeBuiltIn = qualifiedName.isEmpty() || qualifiedName.startsWith(BUILT_IN);
            type = types.find(qualifiedName, suitable)
                    .or(() -> types.find(
                            name,
                            suitable.and(other ->
                                    mayBeBuiltIn || !qualifiedName(other).startsWith(BUILT_IN))));
            found.put(query, type);
        }
        return type;
    }
}

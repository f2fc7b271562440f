package dev.keel.data.internal.binary;

import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns saved trees into values of today's classes, by name. What does not fit is a loss, and its place takes the
 * default. What a constructor, a setter or a migration refuses is a {@link ProblemException}.
 */
public final class Binder {
    private static final String MIGRATE = "write a Migration";

    /** Stands for a value that was lost or discarded, where null would be a value. */
    private static final Object NOTHING = new Object();

    /** A record, so that the catalog knows the same question when it comes again. */
    private record Subtypes(Type<?> base) implements Predicate<Type<?>> {
        @Override
        public boolean test(Type<?> type) {
            return !type.isAbstract() && type.isA(base);
        }
    }

    private final Catalog catalog;
    private final StandIns.Resolver references;
    private final Losses losses;
    private final Consumer<Object> addedParts;

    public Binder(Catalog catalog, StandIns.Resolver references, Losses losses, Consumer<Object> addedParts) {
        this.catalog = catalog;
        this.references = references;
        this.losses = losses;
        this.addedParts = addedParts;
    }

    /** The value after the migrations that are newer than it; null if one discarded it. */
    public @Nullable Saved migrate(Saved saved) {
        Saved current = saved;
        for (Catalog.Step step : catalog.steps()) {
            if (isDue(step, current.shape())) {
                Draft draft = new Draft(current, addedParts);
                try {
                    step.migration().migrate(draft);
                } catch (RuntimeException e) {
                    throw failure(saved.shape().name(), step.declared() + " failed", e);
                }
                draft.markMigrated(step.declared().name());
                current = draft.toSaved();
            }
        }
        return current.is(Draft.DISCARDED) ? null : current;
    }

    /** Whether a migration is due for a table's structs, or for those of a table inside it. */
    public boolean needsMigration(Table table) {
        return catalog.steps().stream().anyMatch(step -> isDue(step, table.shape()))
                || table.columns().stream().anyMatch(column -> column instanceof Table inner && needsMigration(inner));
    }

    private boolean isDue(Catalog.Step step, Shape shape) {
        String wanted = step.migration().type();
        return !step.isAmong(shape.migrations())
                && (step.target().isEmpty()
                        ? wanted.equals(shape.name()) || wanted.equals(shape.qualifiedName())
                        : step.target().equals(typeOf(shape, type -> true)));
    }

    /** Empty if no type has the name, and also if several do. */
    public Optional<Type<?>> typeOf(Shape shape, Predicate<Type<?>> suitable) {
        try {
            return catalog.find(shape.name(), shape.qualifiedName(), suitable);
        } catch (PathException ambiguous) {
            losses.add(shape.name(), ambiguous.problem().cause(), "give the right one this former qualified name");
            return Optional.empty();
        }
    }

    /** A new value from a tree that has been migrated. */
    public Object create(Saved saved, Type<?> type) {
        return create(saved, type, null);
    }

    /** A value with its defaults, for others to refer to before it is {@linkplain #fill filled}. */
    public Object blank(Type<?> type) {
        try {
            return type.create();
        } catch (RuntimeException e) {
            throw failure(type.name(), "its constructor failed", e);
        }
    }

    /** Sets the properties of a new value of a class from a tree that has been migrated. */
    public void fill(Object target, Saved saved) {
        Type<?> type = Type.ofValue(target);
        Map<Property, @Nullable Object> values = properties(saved, type, target);
        try {
            type.with(target, values);
        } catch (RuntimeException e) {
            throw failure(type.name(), "it refuses the saved values", e);
        }
    }

    /** A value for one property, or a copy of {@code standard} if the tree gives none. */
    public @Nullable Object value(@Nullable Object tree, Property property, @Nullable Object standard) {
        Object value = attempt(tree, property.valueType(), standard, property);
        return value != NOTHING ? value : standard == null ? null : Values.copy(standard);
    }

    /** Properties that the tree lacks are as in {@code standard}, the default of the field that will hold the value. */
    private Object create(Saved saved, Type<?> type, @Nullable Object standard) {
        try {
            Object model = standard != null && Type.findOfValue(standard).orElse(null) == type ? standard : null;
            Object fresh = type.javaClass().isRecord() ? null : type.create();
            Map<Property, @Nullable Object> values = properties(saved, type, model == null ? fresh : model);
            if (model != null
                    && values.size() < catalog.describe(type).properties().size()) {
                return type.with(Values.copy(model), values);
            }
            return fresh == null ? type.create(values) : type.with(fresh, values);
        } catch (Failure inside) {
            throw inside;
        } catch (RuntimeException e) {
            throw failure(type.name(), "it refuses the saved values", e);
        }
    }

    private Map<Property, @Nullable Object> properties(Saved saved, Type<?> type, @Nullable Object defaults) {
        Map<Property, @Nullable Object> values = new LinkedHashMap<>();
        List<Shape.Field> fields = saved.shape().fields();
        for (int i = 0; i < fields.size(); i++) {
            String name = fields.get(i).name();
            Property property = type.findProperty(name).orElse(null);
            if (property == null
                    || property.isComputed()
                    || (!property.name().equals(name) && saved.shape().indexOf(property.name()) >= 0)) {
                losses.add(
                        type + "." + name,
                        "the saved value is dropped, because " + type + " has no such field now",
                        "if it was renamed, put @FormerName(\"" + name + "\") on the new field");
                continue;
            }
            ValueType wanted = property.valueType();
            Object standard = defaults == null || !hasParts(wanted) ? null : property.get(defaults);
            Object value = attempt(saved.get(i), wanted, standard, property);
            if (value != NOTHING) {
                values.put(property, value);
            }
        }
        return values;
    }

    private static boolean hasParts(ValueType type) {
        return type.kind() == Kind.STRUCT || !type.contents().isEmpty() || type.kind() == Kind.SLOT;
    }

    private @Nullable Object attempt(@Nullable Object tree, ValueType type, @Nullable Object standard, Property place) {
        try {
            return bind(tree, type, standard, place);
        } catch (PathException misfit) {
            String fix = misfit.problem().fix();
            lose(place, "the saved value is dropped: " + misfit.problem().cause(), fix.isEmpty() ? MIGRATE : fix);
            return NOTHING;
        }
    }

    private @Nullable Object bind(@Nullable Object tree, ValueType type, @Nullable Object standard, Property place) {
        if (tree instanceof Optional<?> optional && type.kind() != Kind.OPTIONAL) {
            return optional.isEmpty() ? type.convert(null) : bind(optional.get(), type, standard, place);
        } else if (tree == null) {
            // A field that was null stays so, whatever its declaration says: the game ran with it.
            boolean cannot = type.javaClass().isPrimitive() || (type.kind() == Kind.OPTIONAL && !type.isNullable());
            return cannot ? type.convert(null) : null;
        } else if (tree instanceof Saved saved && saved.is(StandIns.UNSAVED)) {
            throw new PathException(Problem.error("it was a " + saved.get(0) + ", which could not be saved")
                    .withFix("make the field transient"));
        }
        return switch (type.kind()) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, CHAR, STRING, ENUM, LEAF -> scalar(tree, type, place);
            case STRUCT, SLOT ->
                tree instanceof Saved saved ? struct(saved, type, standard, place) : type.convert(tree);
            case REFERENCE -> type.javaClass().isInstance(tree) ? tree : references.resolve(tree, type);
            case OPTIONAL -> {
                Object content = tree instanceof Optional<?> optional ? optional.orElse(null) : tree;
                Object bound = content == null ? null : bind(content, type.element(), null, place);
                yield bound == NOTHING ? NOTHING : Optional.ofNullable(bound);
            }
            case ARRAY, LIST, SET -> Containers.like(standard, sequence(tree, type, place));
            case MAP -> Containers.like(standard, map(tree, type, place));
        };
    }

    private @Nullable Object scalar(Object tree, ValueType type, Property place) {
        Object value = Scalars.convert(tree, type);
        // A migration computes in doubles, and means the nearest float.
        if (Scalars.isRounded(tree, value) && !migrated(place)) {
            lose(place, "the saved " + tree + " is rounded to " + value, "give the field a wider type");
        }
        return value;
    }

    private boolean migrated(Property place) {
        return !catalog.describe(place.owner()).shape().migrations().isEmpty();
    }

    private Object struct(Saved tree, ValueType declared, @Nullable Object standard, Property place) {
        Saved saved = migrate(tree);
        if (saved == null) {
            return NOTHING;
        }
        Type<?> base = declared.type();
        Shape shape = saved.shape();
        if (!base.isAbstract()
                && shape.qualifiedName().equals(catalog.describe(base).shape().qualifiedName())) {
            return create(saved, base, standard);
        }
        Optional<Type<?>> type = typeOf(shape, new Subtypes(base));
        if (type.isEmpty()) {
            String fix = "if it was renamed, put @FormerName(\"" + shape.name() + "\") on the class";
            if (base.isAbstract()) {
                throw new PathException(Problem.error("there is no " + base + " type '" + shape.name() + "' now")
                        .withFix(fix));
            }
            lose(place, "the saved " + shape.name() + " is read as " + declared.expectation(), fix);
        }
        return create(saved, type.orElse(base), standard);
    }

    private Object sequence(Object tree, ValueType type, Property place) {
        if (tree instanceof Primitives packed
                && packed.elementClass() == type.javaClass().getComponentType()) {
            return packed.copy();
        } else if (!(tree instanceof Collection<?>) && !tree.getClass().isArray()) {
            throw Scalars.mismatch(tree, type);
        }
        List<@Nullable Object> elements = new ArrayList<>();
        for (Object each : type.elementsOf(tree)) {
            Object element = attempt(each, type.element(), null, place);
            if (element != NOTHING) {
                elements.add(element);
            }
        }
        Object container = type.containerOf(elements);
        if (container instanceof Collection<?> set && set.size() < elements.size()) {
            lose(place, "saved elements that are now equal have become one", MIGRATE);
        }
        return container;
    }

    private Object map(Object tree, ValueType type, Property place) {
        if (!(tree instanceof Map<?, ?> entries)) {
            throw Scalars.mismatch(tree, type);
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            Object key = attempt(entry.getKey(), type.key(), null, place);
            Object value = attempt(entry.getValue(), type.element(), null, place);
            if (map.containsKey(key)) {
                lose(place, "saved keys that are now equal have become one", MIGRATE);
            } else if (key != NOTHING && value != NOTHING) {
                map.put(key, value);
            }
        }
        return map;
    }

    private void lose(Property place, String cause, String fix) {
        losses.add(place.owner() + "." + place.name(), cause, fix);
    }

    private Failure failure(String subject, String what, RuntimeException thrown) {
        Problem problem = thrown instanceof PathException known ? known.problem() : Problem.error(thrown.toString());
        Failure failure = new Failure(Problem.error(what + ": " + problem.cause())
                .in(losses.path(subject))
                .withFix(problem.fix()));
        failure.initCause(thrown);
        return failure;
    }

    private static final class Failure extends ProblemException {
        private static final long serialVersionUID = 1;

        Failure(Problem problem) {
            super(problem);
        }
    }
}

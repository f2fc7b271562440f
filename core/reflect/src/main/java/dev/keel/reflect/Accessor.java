package dev.keel.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A path into the values of one type, parsed once. Numbers in fields are read and written without boxing. A write is
 * checked: for its type, its {@link Range}, {@link ReadOnly}, NaN and infinity. Every mistake is a
 * {@link PathException} that names the failing segment.
 *
 * <pre>{@code
 * @Reflect class Door { float angle; }
 * Accessor angle = Accessor.of(Type.of(Door.class), "angle");
 * Door door = new Door();
 * angle.setDouble(door, 90);
 * assert door.angle == 90;
 * }</pre>
 *
 * A write returns the root, which is a new value if the root is a record.
 */
public final class Accessor {
    private final Type<?> root;
    private final List<Step> steps;

    /** Null from the first member on that only a subtype has: what follows depends on the value. */
    private final @Nullable Link[] links;

    private final List<Property> fields;

    private final @Nullable NumberPath number;

    private final boolean readOnly;

    private Accessor(Type<?> root, List<Step> steps) {
        this.root = root;
        this.steps = List.copyOf(steps);
        links = new Link[steps.size()];
        for (int i = 0; i < links.length; i++) {
            try {
                links[i] = declaredLink(i);
            } catch (PathException e) {
                throw failed(i, e);
            }
        }
        List<Property> properties = Arrays.stream(links)
                .takeWhile(Link.Field.class::isInstance)
                .map(link -> ((Link.Field) requireNonNull(link)).property())
                .toList();
        readOnly = properties.stream().anyMatch(property -> property.metadata().isReadOnly());
        List<Property> chain = properties.size() == links.length ? properties : List.of();
        fields = chain.stream().allMatch(Property::isField) ? chain : List.of();
        number = NumberPath.of(chain);
    }

    /** An accessor for a path such as {@code position.x}; for empty text, the whole value. */
    public static Accessor of(Type<?> root, String members) {
        return of(root, PropertyPath.parseMembers(members));
    }

    /** The same for a path that is parsed already. */
    public static Accessor of(Type<?> root, List<Step> members) {
        return new Accessor(root, members);
    }

    private @Nullable Link declaredLink(int i) {
        Step step = steps.get(i);
        Type<?> type = root;
        if (i > 0) {
            Link before = links[i - 1];
            if (before == null) {
                return null;
            }
            ValueType container = present(before.valueType());
            if (container.kind() != Kind.STRUCT && container.kind() != Kind.SLOT) {
                return Link.resolve(container, step);
            }
            type = container.type();
        }
        boolean leftToSubtypes = (i == 0 ? type.isAbstract() : type.isOpen())
                && step instanceof Step.Member member
                && type.findProperty(member.name()).isEmpty()
                && type.methods(member.name()).isEmpty();
        return leftToSubtypes ? null : Link.resolve(type, step);
    }

    private static ValueType present(ValueType type) {
        return type.kind() == Kind.OPTIONAL ? type.element() : type;
    }

    /** The type that the path starts at. */
    public Type<?> root() {
        return root;
    }

    /** The fields that the path goes through, if it is made of nothing else; otherwise empty. */
    @Internal
    public List<Property> fields() {
        return fields;
    }

    /** Whether the path ends in a method of a declared type. */
    public boolean isMethod() {
        return !methods().isEmpty();
    }

    /** The overloads of that method; otherwise empty. */
    public List<Method> methods() {
        return links.length > 0 && links[links.length - 1] instanceof Link.Call call ? call.overloads() : List.of();
    }

    /** What the path leads to. Past a polymorphic slot, that depends on the root value. */
    public ValueType valueType(Object root) {
        return links.length == 0 ? this.root.valueType() : new Trail(root).last(Link::valueType);
    }

    /** The value itself, not a copy. */
    public @Nullable Object get(Object root) {
        if (links.length == 0) {
            return root;
        }
        Trail trail = new Trail(root);
        return trail.<@Nullable Object>last(link -> link.get(trail.container()));
    }

    /** Converts a value and sets it. Returns the root. */
    public Object with(Object root, @Nullable Object value) {
        if (links.length == 0) {
            if (value == null || !this.root.javaClass().isInstance(value)) {
                throw new PathException("expected a value of " + this.root + ", found " + Conversions.show(value));
            }
            return value;
        }
        Trail trail = new Trail(root);
        return trail.last(link -> {
            trail.requireWritable();
            Object accepted = link instanceof Link.Field field
                    ? field.property().accept(value)
                    : link.valueType().convert(value);
            return trail.storeBack(link.with(trail.container(), accepted));
        });
    }

    /** Calls the method that the path ends in, or of several the overload that the arguments fit. See {@link Method#call}. */
    public @Nullable Object call(Object root, @Nullable Object... arguments) {
        return this.<@Nullable Object>callWith(root, arguments, (method, target) -> method.call(target, arguments));
    }

    /** As {@link #call}, with the results of {@link Method#callForResults}. */
    public List<@Nullable Object> callForResults(Object root, @Nullable Object... arguments) {
        return callWith(root, arguments, (method, target) -> method.callForResults(target, arguments));
    }

    private <R extends @Nullable Object> R callWith(
            Object root, @Nullable Object[] arguments, BiFunction<Method, Object, R> call) {
        if (links.length == 0) {
            throw new PathException(this + " is not a method");
        }
        Trail trail = new Trail(root);
        return trail.last(link -> {
            if (!(link instanceof Link.Call methods)) {
                throw new PathException("this is a property, not a method");
            }
            R result = call.apply(Method.best(methods.overloads(), arguments), trail.container());
            trail.storeBack(trail.container());
            return result;
        });
    }

    /** As {@link #getDouble}, rounded. */
    public float getFloat(Object root) {
        return (float) getDouble(root);
    }

    /** As {@link #setDouble}. */
    public Object setFloat(Object root, float value) {
        return setDouble(root, value);
    }

    /** Any number, as a double. */
    public double getDouble(Object root) {
        NumberPath quick = number;
        Object holder = quick == null ? null : quick.holder(root);
        return quick != null && holder != null ? quick.getDouble(holder) : (Double) as(double.class, root);
    }

    /** As {@link #with}, without boxing. */
    public Object setDouble(Object root, double value) {
        NumberPath quick = number;
        Object holder = quick != null && quick.takes(value) ? quick.holder(root) : null;
        if (quick == null || holder == null) {
            return with(root, value);
        }
        quick.setDouble(holder, value);
        return root;
    }

    /** A whole number, exactly. */
    public long getLong(Object root) {
        NumberPath quick = number;
        Object holder = quick != null && quick.whole ? quick.holder(root) : null;
        return quick != null && holder != null ? quick.getLong(holder) : (Long) as(long.class, root);
    }

    /** As {@link #with}, without boxing. */
    public Object setLong(Object root, long value) {
        NumberPath quick = number;
        Object holder = quick != null && quick.whole && quick.takes((double) value) ? quick.holder(root) : null;
        if (quick == null || holder == null) {
            return with(root, value);
        }
        quick.setLong(holder, value);
        return root;
    }

    /** As {@link #get}, for a boolean. */
    public boolean getBoolean(Object root) {
        return (Boolean) as(boolean.class, root);
    }

    /** As {@link #with}, for a boolean. */
    public Object setBoolean(Object root, boolean value) {
        return with(root, value);
    }

    /** Makes the checks of {@link #setDouble} alone, for storage that writes a path of {@link #fields} itself. */
    @Internal
    public void check(double value) {
        if (number != null && number.takes(value)) {
            return;
        }
        if (fields.isEmpty()) {
            throw new IllegalStateException(this + " is not a path of fields");
        }
        Property last = fields.get(fields.size() - 1);
        try {
            if (readOnly) {
                throw readOnly();
            }
            Conversions.check(value, last.valueType());
            last.metadata().checkRange(value, last.valueType());
        } catch (PathException e) {
            throw failed(links.length, e);
        }
    }

    private Object as(Class<?> wanted, Object root) {
        Object value = get(root);
        if (wanted == double.class && value instanceof Number found) {
            return found.doubleValue();
        }
        try {
            return requireNonNull(ValueType.of(wanted).convert(value));
        } catch (PathException e) {
            throw failed(links.length, e);
        }
    }

    private static PathException readOnly() {
        return new PathException("this is read-only");
    }

    /** Names the part of the path that was walked when it failed. */
    private PathException failed(int walked, PathException e) {
        return new PathException(e.problem().in(textOf(walked)));
    }

    private String textOf(int length) {
        return root.name() + steps.stream().limit(length).map(Step::toString).collect(joining());
    }

    @Override
    public String toString() {
        return textOf(steps.size());
    }

    /** The path followed through one value, up to the container that its last step goes into. */
    private final class Trail {
        private final Object[] containers = new Object[links.length];
        private final Link[] taken = new Link[links.length];

        Trail(Object root) {
            Object container = root;
            for (int i = 0; i < taken.length; i++) {
                try {
                    Object present = container instanceof Optional<?> optional ? optional.orElse(null) : container;
                    if (present == null) {
                        throw new PathException("this is not set, so it has no " + steps.get(i));
                    }
                    containers[i] = present;
                    Link declared = links[i];
                    taken[i] = declared != null ? declared : actualLink(i, present);
                    container = i < taken.length - 1 ? taken[i].get(present) : null;
                } catch (PathException e) {
                    throw failed(i, e);
                }
            }
        }

        private Link actualLink(int i, Object container) {
            ValueType type = i == 0 ? null : present(taken[i - 1].valueType());
            return type == null || type.kind() == Kind.STRUCT || type.kind() == Kind.SLOT
                    ? Link.resolve(Type.ofValue(container), steps.get(i))
                    : Link.resolve(type, steps.get(i));
        }

        Object container() {
            return containers[containers.length - 1];
        }

        <R extends @Nullable Object> R last(Function<Link, R> action) {
            try {
                return action.apply(taken[taken.length - 1]);
            } catch (PathException e) {
                throw e.problem().path().isEmpty() ? failed(taken.length, e) : e;
            }
        }

        void requireWritable() {
            for (Link link : taken) {
                if (link instanceof Link.Field field
                        && field.property().metadata().isReadOnly()) {
                    throw readOnly();
                }
            }
        }

        /** Puts each container that may be a new one back into the one before it, and returns the root. */
        Object storeBack(Object lastContainer) {
            Object changed = lastContainer;
            for (int i = containers.length - 1; i > 0; i--) {
                Link link = taken[i - 1];
                // What a getter gave may have been a copy, so its setter always hears.
                boolean hasSetter = link instanceof Link.Field field
                        && !field.property().isField()
                        && !field.property().isComputed();
                if (changed != containers[i] || hasSetter) {
                    changed = link.with(
                            containers[i - 1],
                            link.valueType().kind() == Kind.OPTIONAL ? Optional.of(changed) : changed);
                } else {
                    changed = containers[i - 1];
                }
            }
            return changed;
        }
    }
}

package dev.keel.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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

    /** The last property, if it is a number that can be written in place. */
    private final @Nullable Property number;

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
        fields = properties.size() == links.length ? properties : List.of();
        Property last = fields.isEmpty() ? null : fields.get(fields.size() - 1);
        number = last != null && last.isPlainNumber() ? last : null;
    }

    /** An accessor for a path such as {@code position.x}; for empty text, the whole value. */
    public static Accessor of(Type<?> root, String members) {
        return of(root, PropertyPath.parseMembers(members));
    }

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
        boolean leftToSubtypes = type.isAbstract()
                && step instanceof Step.Member member
                && type.findProperty(member.name()).isEmpty()
                && type.methods(member.name()).isEmpty();
        return leftToSubtypes ? null : Link.resolve(type, step);
    }

    private static ValueType present(ValueType type) {
        return type.kind() == Kind.OPTIONAL ? type.element() : type;
    }

    public Type<?> root() {
        return root;
    }

    /** The properties that the path goes through, if it is made of nothing else; otherwise empty. */
    public List<Property> fields() {
        return fields;
    }

    /** Whether the path ends in a method of a declared type. */
    public boolean isMethod() {
        return links.length > 0 && links[links.length - 1] instanceof Link.Call;
    }

    /** What the path leads to. Past a polymorphic slot, that depends on the root value. */
    public ValueType valueType(Object root) {
        return links.length == 0 ? this.root.valueType() : new Walk(root).last(Link::valueType);
    }

    /** The value itself, not a copy. */
    public @Nullable Object get(Object root) {
        if (links.length == 0) {
            return root;
        }
        Walk walk = new Walk(root);
        return walk.<@Nullable Object>last(link -> link.get(walk.container()));
    }

    public Object with(Object root, @Nullable Object value) {
        if (links.length == 0) {
            if (value == null || !this.root.javaClass().isInstance(value)) {
                throw new PathException("expected a value of " + this.root + ", found " + Conversions.show(value));
            }
            return value;
        }
        Walk walk = new Walk(root);
        return walk.last(link -> {
            walk.requireWritable();
            Object accepted = link instanceof Link.Field field
                    ? field.property().accept(value)
                    : link.valueType().convert(value);
            return walk.storeBack(link.with(walk.container(), accepted));
        });
    }

    /** Calls the method that the path ends in. */
    public @Nullable Object call(Object root, @Nullable Object... arguments) {
        if (links.length == 0) {
            throw new PathException(this + " is not a method");
        }
        Walk walk = new Walk(root);
        return walk.<@Nullable Object>last(link -> {
            if (!(link instanceof Link.Call call)) {
                throw new PathException("this is a property, not a method");
            }
            return Method.callBest(call.overloads(), walk.container(), arguments);
        });
    }

    public double getDouble(Object root) {
        Object holder = holder(root);
        return number != null && holder != null ? number.getDouble(holder) : (Double) as(double.class, root);
    }

    public Object setDouble(Object root, double value) {
        Object holder = holder(root);
        if (number == null || holder == null) {
            return with(root, value);
        }
        check(value);
        number.setDouble(holder, value);
        return root;
    }

    public long getLong(Object root) {
        Object holder = holder(root);
        return number != null && holder != null && number.valueType().kind().isWholeNumber()
                ? number.getLong(holder)
                : (Long) as(long.class, root);
    }

    public Object setLong(Object root, long value) {
        Object holder = holder(root);
        if (number == null || holder == null || !number.valueType().kind().isWholeNumber()) {
            return with(root, value);
        }
        // The largest longs round up to 2^63 as doubles, which no long holds.
        check(Math.min((double) value, Math.nextDown(0x1p63)));
        number.setLong(holder, value);
        return root;
    }

    public boolean getBoolean(Object root) {
        return (Boolean) as(boolean.class, root);
    }

    public Object setBoolean(Object root, boolean value) {
        return with(root, value);
    }

    /** Makes the checks of {@link #setDouble} alone, for storage that writes a path of {@link #fields} itself. */
    public void check(double value) {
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

    /** The value that holds {@link #number}; null where the general walk must take over. */
    private @Nullable Object holder(Object root) {
        if (number == null) {
            return null;
        }
        Object holder = root;
        for (int i = 0; i < links.length - 1 && holder != null; i++) {
            holder = fields.get(i).get(holder);
            if (holder instanceof Optional<?>) {
                return null;
            }
        }
        return holder;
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
    private final class Walk {
        private final Object[] containers = new Object[links.length];
        private final Link[] taken = new Link[links.length];

        Walk(Object root) {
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
                    ? Link.resolve(Type.of(container.getClass()), steps.get(i))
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

        /** Puts each container that had to be replaced back into the one before it, and returns the root. */
        Object storeBack(Object lastContainer) {
            Object changed = lastContainer;
            for (int i = containers.length - 1; i > 0; i--) {
                if (changed == containers[i]) {
                    return containers[0];
                }
                boolean optional = taken[i - 1].valueType().kind() == Kind.OPTIONAL;
                changed = taken[i - 1].with(containers[i - 1], optional ? Optional.of(changed) : changed);
            }
            return changed;
        }
    }
}

package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.OwnerRequires;
import dev.keel.ecs.Requires;
import dev.keel.reflect.Component;
import dev.keel.reflect.Overrides;
import dev.keel.reflect.Type;
import java.lang.annotation.Annotation;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class by which an entity's part is stored or asked for: a component, or a behaviour's class or interface. */
public final class PartType {
    /** By name, so that no order in a world depends on what other worlds have used. */
    static final Comparator<PartType> ORDER =
            Comparator.comparing((PartType part) -> part.javaClass.getName()).thenComparingInt(part -> part.id);

    private static final AtomicInteger NEXT_ID = new AtomicInteger();
    private static final ClassValue<PartType> BY_CLASS = new ClassValue<>() {
        @Override
        protected PartType computeValue(Class<?> type) {
            // The subclass that carries a behaviour's events is the same part as the class that was declared.
            return Overrides.Holder.class.isAssignableFrom(type) && !type.isInterface()
                    ? get(type.getSuperclass())
                    : new PartType(type);
        }
    };

    final int id;
    private final Class<?> javaClass;
    private final @Nullable Layout layout;
    private final boolean mutable;
    private final boolean hasRequirements;
    private final List<Class<?>> columnTypes;
    private final PartType[] asHeld;

    private PartType(Class<?> type) {
        javaClass = type;
        if (type.isInterface() || Behaviour.class.isAssignableFrom(type)) {
            layout = null;
        } else {
            requireComponent(type);
            layout = new Layout(type);
        }
        mutable = layout != null && layout.root().isMutable();
        hasRequirements = !declared(Requires.class).isEmpty()
                || !declared(OwnerRequires.class).isEmpty();
        columnTypes = layout == null
                ? List.of(Object.class)
                : layout.leaves().stream().<Class<?>>map(Leaf::elementType).toList();
        asHeld = mutable ? new PartType[] {this} : new PartType[0];
        id = NEXT_ID.getAndIncrement();
    }

    public static PartType of(Class<?> type) {
        return BY_CLASS.get(Objects.requireNonNull(type, "The class is null"));
    }

    public static PartType ofValue(Object part) {
        if (part instanceof Class<?> type) {
            throw new IllegalArgumentException(
                    "A part is a value, not a class. Fix: pass new " + type.getSimpleName() + "()");
        }
        if (part instanceof Collection<?> || part instanceof Entity) {
            throw new IllegalArgumentException(
                    part instanceof Entity
                            ? "An entity is not a part. Fix: use setParent, or keep it in a field of a component"
                            : "A collection is not a part. Fix: pass its toArray()");
        }
        return of(Objects.requireNonNull(part, "A part is null").getClass());
    }

    private static void requireComponent(Class<?> type) {
        // Type.of explains an annotated class that the processor never saw.
        boolean component = type.getDeclaredAnnotation(Component.class) != null
                ? Type.of(type).isComponent()
                : Type.find(type).filter(Type::isComponent).isPresent();
        if (!component) {
            throw new IllegalArgumentException(
                    type.getName()
                            + " is neither a component nor a behaviour. Fix: mark the class @Component, or make it extend Behaviour");
        }
    }

    public Class<?> javaClass() {
        return javaClass;
    }

    public boolean isComponent() {
        return layout != null;
    }

    /** Whether this is a component that can be written through: not a tag, and not a record of immutable values. */
    public boolean isMutable() {
        return mutable;
    }

    /** Whether asking for {@code other} finds this part: it is the same, or a behaviour of that class or interface. */
    public boolean isA(PartType other) {
        return other == this || (layout == null && other.javaClass.isAssignableFrom(javaClass));
    }

    /** The annotations of a kind on the class, its bases and its interfaces. */
    public <A extends Annotation> List<A> declared(Class<A> kind) {
        return supertypes(javaClass)
                .distinct()
                .flatMap(type -> Stream.ofNullable(type.getDeclaredAnnotation(kind)))
                .toList();
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        Stream<Class<?>> direct =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), direct.flatMap(PartType::supertypes));
    }

    /** Whether it asks for other parts, on its entity or on the owner. */
    public boolean hasRequirements() {
        return hasRequirements;
    }

    /** The element type of each of its arrays in a chunk. */
    public List<Class<?>> columnTypes() {
        return columnTypes;
    }

    /** What a body holds that has this as its only parameter. */
    PartType[] asHeld() {
        return asHeld;
    }

    /** A deep copy of a component, or a behaviour itself. */
    public Object copy(Object value) {
        return layout == null ? value : layout.root().copy(value);
    }

    /** Makes a value ready to be stored. This is the step that can fail, so it comes before any change. */
    public Object detach(Object value) {
        return layout == null ? value : layout.detach(value);
    }

    public Layout layout() {
        if (layout == null) {
            throw new IllegalStateException(this + " is a behaviour, which has no layout");
        }
        return layout;
    }

    @Override
    public String toString() {
        return javaClass.isAnonymousClass() ? javaClass.getName() : javaClass.getSimpleName();
    }
}

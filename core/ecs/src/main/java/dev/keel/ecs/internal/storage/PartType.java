package dev.keel.ecs.internal.storage;

import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Component;
import dev.keel.reflect.Overrides;
import dev.keel.reflect.Type;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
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

    private PartType(Class<?> type) {
        javaClass = type;
        if (type.isInterface() || Behaviour.class.isAssignableFrom(type)) {
            layout = null;
        } else {
            requireComponent(type);
            layout = new Layout(type);
        }
        mutable = layout != null && layout.root().isMutable();
        id = NEXT_ID.getAndIncrement();
    }

    public static PartType of(Class<?> type) {
        return BY_CLASS.get(type);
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

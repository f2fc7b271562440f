package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Entity;
import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A body's parameters: what each is, and which of them it may write. */
public final class Signature {
    private final Class<?>[] types;
    private final @Nullable PartType[] parts;
    private final Set<Class<?>> readOnly;
    private final List<PartType> held;
    private final int hash;

    public Signature(List<Class<?>> types, Set<Class<?>> readOnly) {
        this.types = types.toArray(Class<?>[]::new);
        this.readOnly = Set.copyOf(readOnly);
        parts = new PartType[types.size()];
        List<PartType> writable = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            Class<?> type = types.get(i);
            if (type == Object.class) {
                throw new IllegalArgumentException(
                        "Parameter %d of the body has no type, and the types are what select the entities. Fix: write the parameter types, as in (Position p, Velocity v) -> ..."
                                .formatted(i + 1));
            }
            if (types.indexOf(type) < i) {
                throw new IllegalArgumentException(
                        "The body takes %s twice, but is given one entity at a time. Fix: take it once; for pairs, nest two loops"
                                .formatted(type.getSimpleName()));
            }
            PartType part = type == Entity.class ? null : PartType.of(type);
            parts[i] = part;
            if (part != null && part.isMutable() && !readOnly.contains(type)) {
                writable.add(part);
            }
        }
        held = List.copyOf(writable);
        hash = Arrays.hashCode(this.types);
    }

    public List<Class<?>> types() {
        return List.of(types);
    }

    public Set<Class<?>> readOnly() {
        return readOnly;
    }

    int size() {
        return types.length;
    }

    boolean isEntity(int parameter) {
        return parts[parameter] == null;
    }

    boolean isComponent(int parameter) {
        return !isEntity(parameter) && part(parameter).isComponent();
    }

    PartType part(int parameter) {
        return Objects.requireNonNull(parts[parameter]);
    }

    boolean isReadOnly(int parameter) {
        return readOnly.contains(types[parameter]);
    }

    /** Whether what the body does to a parameter is to be stored. */
    boolean isWritable(int parameter) {
        return !isEntity(parameter) && held.contains(part(parameter));
    }

    /** The parts of the writable parameters. */
    List<PartType> held() {
        return held;
    }

    /** Signatures are equal when they select the same entities in the same way; what is read-only does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Signature signature && Arrays.equals(types, signature.types);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Commands;
import dev.keel.ecs.Entity;
import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A body's parameters: what each is, which of them it may write, and which an entity may lack. */
public final class Signature {
    private final Class<?>[] types;
    private final @Nullable PartType[] parts;
    private final @Nullable PartType[] held;
    private final Set<Class<?>> readOnly;
    private final Set<Class<?>> optional;
    private final int[] firstArrays;
    private final boolean takesCommands;
    private final int hash;

    public Signature(List<Class<?>> types, Set<Class<?>> readOnly, Set<Class<?>> optional) {
        this.types = types.toArray(Class<?>[]::new);
        this.readOnly = Set.copyOf(readOnly);
        this.optional = Set.copyOf(optional);
        parts = new PartType[types.size()];
        held = new PartType[types.size()];
        firstArrays = new int[types.size() + 1];
        for (int i = 0; i < parts.length; i++) {
            Class<?> type = types.get(i);
            check(types, i);
            PartType part = type == Entity.class || type == Commands.class ? null : PartType.of(type);
            parts[i] = part;
            held[i] = part != null && part.isMutable() && !readOnly.contains(type) ? part : null;
            firstArrays[i + 1] =
                    firstArrays[i] + (part == null ? 0 : part.columnTypes().size());
        }
        takesCommands = types.contains(Commands.class);
        hash = Arrays.hashCode(this.types);
    }

    private static void check(List<Class<?>> types, int parameter) {
        Class<?> type = types.get(parameter);
        if (type == Object.class) {
            throw new IllegalArgumentException(
                    "Parameter %d of the body has no type, and the types are what select the entities. Fix: write the parameter types, as in (Position p, Velocity v) -> ..."
                            .formatted(parameter + 1));
        }
        if (type == Optional.class) {
            throw new IllegalArgumentException(
                    "Parameter %d of the body is an Optional. Fix: write (@Maybe Shield shield), which is null where the entity has none"
                            .formatted(parameter + 1));
        }
        if (types.indexOf(type) < parameter) {
            throw new IllegalArgumentException(
                    "The body takes %s twice, but is given one entity at a time. Fix: take it once; for pairs, nest two loops"
                            .formatted(type.getSimpleName()));
        }
    }

    public Signature withReadOnly(Class<?>... more) {
        return new Signature(types(), plus(readOnly, more), optional);
    }

    public Signature withOptional(Class<?>... more) {
        return new Signature(types(), readOnly, plus(optional, more));
    }

    private Set<Class<?>> plus(Set<Class<?>> marked, Class<?>[] more) {
        Set<Class<?>> all = new HashSet<>(marked);
        for (Class<?> type : more) {
            if (!types().contains(type)) {
                throw new IllegalArgumentException(
                        type.getSimpleName() + " is not a parameter of this query. Fix: name it in query(...) too");
            }
            all.add(type);
        }
        return all;
    }

    List<Class<?>> types() {
        return List.of(types);
    }

    int size() {
        return types.length;
    }

    boolean isEntity(int parameter) {
        return types[parameter] == Entity.class;
    }

    boolean isPart(int parameter) {
        return parts[parameter] != null;
    }

    boolean isComponent(int parameter) {
        return isPart(parameter) && part(parameter).isComponent();
    }

    boolean takesCommands() {
        return takesCommands;
    }

    PartType part(int parameter) {
        return Objects.requireNonNull(parts[parameter]);
    }

    /** How many arrays the parameters before this one have. */
    int firstArray(int parameter) {
        return firstArrays[parameter];
    }

    boolean isReadOnly(int parameter) {
        return readOnly.contains(types[parameter]);
    }

    boolean isOptional(int parameter) {
        return optional.contains(types[parameter]);
    }

    /** Whether what the body does to a parameter is to be stored. */
    boolean isWritable(int parameter) {
        return held[parameter] != null;
    }

    /** The parts of the writable parameters, and null for the others. */
    @Nullable
    PartType[] held() {
        return held;
    }

    /** A bit for each parameter whose part the archetype lacks. */
    int absentFrom(Archetype archetype) {
        int absent = 0;
        for (int i = 0; i < parts.length; i++) {
            if (isPart(i) && archetype.find(part(i)) < 0) {
                absent |= 1 << i;
            }
        }
        return absent;
    }

    /** Whether a body of this signature must not run while a component is read, or written. */
    boolean conflictsWith(PartType component, boolean written) {
        for (PartType part : written ? parts : held) {
            if (part == component) {
                return true;
            }
        }
        return false;
    }

    boolean conflictsWith(Signature other) {
        for (int i = 0; i < other.size(); i++) {
            if (other.isPart(i) && conflictsWith(other.part(i), other.isWritable(i))) {
                return true;
            }
        }
        return false;
    }

    /** Signatures are equal when they select the same entities in the same way; what is read-only does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Signature signature
                && Arrays.equals(types, signature.types)
                && (optional.isEmpty() ? signature.optional.isEmpty() : optional.equals(signature.optional));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

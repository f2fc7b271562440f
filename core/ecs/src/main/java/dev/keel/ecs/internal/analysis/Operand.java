package dev.keel.ecs.internal.analysis;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.analysis.Value;

/** A value on the stack or in a local: everything it may point to. Primitives and null point to nothing. */
record Operand(int size, Set<Origin> origins) implements Value {
    static final Operand NOTHING = new Operand(1, Set.of());
    static final Operand UNKNOWN = of(Origin.Unknown.OBJECT);

    private static final Operand WIDE = new Operand(2, Set.of());

    static Operand of(Origin origin) {
        return new Operand(1, Set.of(origin));
    }

    /** Any value of a type. */
    static Operand any(Type type) {
        return isReference(type) ? UNKNOWN : none(type);
    }

    /** No value yet, in the room that a type takes. */
    static Operand none(Type type) {
        return type.getSize() == 2 ? WIDE : NOTHING;
    }

    static boolean isReference(Type type) {
        return type.getSort() >= Type.ARRAY;
    }

    Operand or(Operand other) {
        int mergedSize = Math.min(size, other.size);
        if (mergedSize == size && origins.containsAll(other.origins)) {
            return this;
        }
        Set<Origin> union = new LinkedHashSet<>(origins);
        union.addAll(other.origins);
        return new Operand(mergedSize, Collections.unmodifiableSet(union));
    }

    List<Place> places() {
        return origins.stream()
                .filter(Place.class::isInstance)
                .map(Place.class::cast)
                .toList();
    }

    void escape(String how) {
        places().forEach(place -> place.markEscaped(how));
    }

    @Override
    public int getSize() {
        return size;
    }
}

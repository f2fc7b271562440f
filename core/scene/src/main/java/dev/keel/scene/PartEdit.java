package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** How one part of an object differs between two versions of its file, or of its class. */
final class PartEdit {
    /** One side of the edit, for any source of chance. Null if a pick leaves the part out. */
    interface Side {
        @Nullable
        Object valueBy(RandomGenerator chance);
    }

    /** Where every draw falls at one fraction, a random value differs only if its range or its choices do. */
    private record Probe(double fraction) implements RandomGenerator {
        @Override
        public long nextLong() {
            return (long) (fraction * 0x1p53) << 11;
        }
    }

    private static final List<Probe> PROBES = List.of(new Probe(0.07), new Probe(0.5), new Probe(0.93));

    private PartEdit() {}

    /** The distinct differences. Empty if the two sides give the same values. */
    static List<ValueMerge.Edit> between(Side before, Side after, boolean isRandom) {
        List<ValueMerge.Edit> edits = new ArrayList<>();
        for (Probe probe : isRandom ? PROBES : PROBES.subList(0, 1)) {
            Object was = before.valueBy(probe);
            Object is = after.valueBy(probe);
            if (was != null && is != null) {
                edits.add(ValueMerge.Edit.between(was, is));
            }
        }
        return edits.stream().distinct().filter(edit -> !edit.isEmpty()).toList();
    }

    /** Changes the part of an entity that is of the fresh value's class, if it has one. */
    static void apply(World world, Entity entity, List<ValueMerge.Edit> edits, Object fresh, ValueMerge merge) {
        Type<?> type = Type.ofValue(fresh);
        for (Object part : world.parts(entity)) {
            if (Type.findOfValue(part).equals(Optional.of(type))) {
                Object merged = merged(edits, fresh, part, merge);
                if (type.isComponent()) {
                    world.set(entity, merged);
                } else {
                    world.markLoaded(entity);
                }
            }
        }
    }

    static Object merged(List<ValueMerge.Edit> edits, Object fresh, Object live, ValueMerge merge) {
        Object merged = live;
        for (ValueMerge.Edit edit : edits) {
            merged = merge.apply(edit, fresh, merged);
        }
        return merged;
    }

    /** The type that a part of an older version of the classes is now. */
    static Optional<Type<?>> successorOf(Type<?> type, TypeRegistry types) {
        boolean builtIn = type.qualifiedName().startsWith("dev.keel.");
        return types.find(type.qualifiedName())
                .or(() -> types.find(
                        type.name(), other -> builtIn || !other.qualifiedName().startsWith("dev.keel.")));
    }
}

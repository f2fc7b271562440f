package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Holds entities to what {@link Requires} and {@link OwnerRequires} declare. Each check comes before the change. */
final class Requirements {
    private record Needs(List<PartType> own, List<PartType> ofOwner) {}

    private record Removal(Entity entity, PartType leaving) {}

    private static final ClassValue<Needs> NEEDS = new ClassValue<>() {
        @Override
        protected Needs computeValue(Class<?> type) {
            return new Needs(
                    declared(type, Requires.class, Requires::value),
                    declared(type, OwnerRequires.class, OwnerRequires::value));
        }
    };

    private static final Ordering<PartType> REQUIRED_FIRST = new Ordering<>(
            part -> needs(part).own,
            PartType::toString,
            "Parts require each other in a cycle, so none could be removed: %s. Fix: drop one @Requires");

    private final World world;
    private final Storage storage;
    private final Tree tree;

    /** Entities that need an owner and had none when last changed. */
    private final Set<Entity> unowned = new LinkedHashSet<>();

    /** What any part so far has needed of its owner. */
    private final Set<PartType> neededOfOwners = new HashSet<>();

    /** The removals of which the game is being told. What they take cannot be counted on. */
    private final List<Removal> removals = new ArrayList<>();

    Requirements(World world, Storage storage, Tree tree) {
        this.world = world;
        this.storage = storage;
        this.tree = tree;
    }

    private static <A extends Annotation> List<PartType> declared(
            Class<?> type, Class<A> kind, Function<A, Class<?>[]> value) {
        return PartType.of(type).declared(kind).stream()
                .flatMap(annotation -> Arrays.stream(value.apply(annotation)))
                .map(PartType::of)
                .toList();
    }

    private static Needs needs(PartType part) {
        return NEEDS.get(part.javaClass());
    }

    /** The values, followed by defaults for all that they require and that is not among them or {@code present}. */
    static Object[] complete(Object[] values, List<PartType> present) {
        if (Arrays.stream(values).noneMatch(value -> PartType.ofValue(value).hasRequirements())) {
            return values;
        }
        List<Object> all = new ArrayList<>(Arrays.asList(values));
        List<PartType> known = new ArrayList<>(present);
        all.forEach(value -> known.add(PartType.ofValue(value)));
        all.addAll(missing(known));
        return all.toArray();
    }

    /** Defaults for all that the parts require and that is not among them. */
    static List<Object> missing(List<PartType> parts) {
        List<Object> missing = new ArrayList<>();
        List<PartType> known = new ArrayList<>(parts);
        for (int i = 0; i < known.size(); i++) {
            PartType part = known.get(i);
            REQUIRED_FIRST.sort(needs(part).own);
            for (PartType required : needs(part).own) {
                if (!isAbstract(required) && known.stream().noneMatch(candidate -> candidate.isA(required))) {
                    missing.add(create(required, part));
                    known.add(required);
                }
            }
        }
        // Last, since a class that was required too may be of the kind that is needed.
        for (PartType part : known) {
            for (PartType required : needs(part).own) {
                if (known.stream().noneMatch(candidate -> candidate.isA(required))) {
                    throw cannotMake(required, part);
                }
            }
        }
        return missing;
    }

    private static Object create(PartType required, PartType by) {
        if (required.isComponent()) {
            return Type.of(required.javaClass()).create();
        }
        try {
            if (Type.find(required.javaClass()).isPresent()) {
                return Type.of(required.javaClass()).create();
            }
            Constructor<?> constructor = required.javaClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            IllegalArgumentException refusal = cannotMake(required, by);
            refusal.initCause(e);
            throw refusal;
        }
    }

    private static boolean isAbstract(PartType part) {
        return Modifier.isAbstract(part.javaClass().getModifiers());
    }

    private static IllegalArgumentException cannotMake(PartType required, PartType by) {
        return new IllegalArgumentException(
                "%s requires a part of type %s, which the world cannot make by itself. Fix: add one first, or in the same spawn"
                        .formatted(by, required));
    }

    void whileRemoving(Entity entity, PartType leaving, Runnable removal) {
        removals.add(new Removal(entity, leaving));
        try {
            removal.run();
        } finally {
            removals.remove(removals.size() - 1);
        }
    }

    /** Whether an entity has such a part, and is not losing it. */
    private boolean keeps(int index, PartType required) {
        Entity entity = storage.entities().entity(index);
        return storage.archetypeOf(index).parts().stream()
                .anyMatch(part -> part.isA(required)
                        && removals.stream()
                                .noneMatch(removal -> removal.entity.equals(entity) && part.isA(removal.leaving)));
    }

    /** Before an entity gets parts that include all they {@linkplain #complete lack}. */
    void checkAddition(int index, List<PartType> parts) {
        checkOwner(index, parts, tree.ownerIndex(index));
        for (PartType part : parts) {
            for (PartType required : needs(part).own) {
                if (parts.stream().noneMatch(added -> added.isA(required)) && !keeps(index, required)) {
                    throw new IllegalArgumentException("%s requires the %s that %s is losing. Fix: add it afterwards"
                            .formatted(part, required, tree.label(index)));
                }
            }
        }
    }

    /** Before an entity that has or will have these parts gets, or keeps, an owner. */
    void checkOwner(int index, List<PartType> parts, int owner) {
        for (int i = 0; owner != Node.TOP && i < parts.size(); i++) {
            for (PartType required : needs(parts.get(i)).ofOwner) {
                if (!keeps(owner, required)) {
                    throw new IllegalArgumentException(
                            "The %s of %s requires the %s of its owner, which %s lacks. Fix: add that first, or choose another owner"
                                    .formatted(parts.get(i), tree.label(index), required, tree.label(owner)));
                }
            }
        }
    }

    /** Before everything that is found by {@code leaving} is removed from an entity. */
    void checkRemoval(int index, PartType leaving) {
        Archetype archetype = storage.archetypeOf(index);
        if (!archetype.hasRequirements() && neededOfOwners.isEmpty()) {
            return;
        }
        Predicate<PartType> lost = required -> archetype.find(required) >= 0
                && archetype.parts().stream().noneMatch(part -> part.isA(required) && !part.isA(leaving));
        for (PartType part : archetype.parts()) {
            if (!part.isA(leaving) && needs(part).own.stream().anyMatch(lost)) {
                throw new IllegalArgumentException("The %s of %s requires its %s. Fix: remove the %s first"
                        .formatted(part, tree.label(index), leaving, part));
            }
        }
        for (int owned : neededOfOwners.stream().anyMatch(lost) ? tree.owned(index) : List.<Integer>of()) {
            for (PartType part : storage.archetypeOf(owned).parts()) {
                if (needs(part).ofOwner.stream().anyMatch(lost)) {
                    throw new IllegalArgumentException(
                            "The %s of %s requires the %s of its owner, %s. Fix: remove the %s first, or give it another owner"
                                    .formatted(part, tree.label(owned), leaving, tree.label(index), part));
                }
            }
        }
    }

    /** After an entity has got parts that have requirements, or another owner. */
    void noteChanged(int index) {
        Archetype archetype = storage.archetypeOf(index);
        if (archetype.hasRequirements()
                && archetype.parts().stream()
                        .anyMatch(part -> !needs(part).ofOwner.isEmpty())) {
            archetype.parts().forEach(part -> neededOfOwners.addAll(needs(part).ofOwner));
            if (tree.ownerIndex(index) == Node.TOP) {
                unowned.add(storage.entities().entity(index));
            }
        }
    }

    void noteDestroyed(Entity entity) {
        if (!unowned.isEmpty()) {
            unowned.remove(entity);
        }
    }

    void reportUnowned() {
        if (unowned.isEmpty()) {
            return;
        }
        List<Entity> suspects = List.copyOf(unowned);
        unowned.clear();
        for (Entity entity : suspects) {
            if (world.isAlive(entity) && tree.ownerIndex(entity.index()) == Node.TOP) {
                storage.archetypeOf(entity.index()).parts().forEach(part -> report(entity, part));
            }
        }
    }

    private void report(Entity entity, PartType part) {
        if (!needs(part).ofOwner.isEmpty()) {
            world.report(Problem.warning("it needs an owner that has " + needs(part).ofOwner + ", and has no owner")
                    .in(world.mishaps.label(entity) + "/" + part)
                    .withFix("give it such a parent or owner"));
        }
    }
}

package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Holds entities to what {@link Requires} and {@link OwnerRequires} declare. Each check comes before the change. */
final class Requirements {
    private record Needs(List<PartType> own, List<PartType> ofOwner) {}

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

    private boolean anyNeedsOwner;

    Requirements(World world, Storage storage, Tree tree) {
        this.world = world;
        this.storage = storage;
        this.tree = tree;
    }

    private static <A extends Annotation> List<PartType> declared(
            Class<?> type, Class<A> kind, Function<A, Class<?>[]> value) {
        List<PartType> parts = new ArrayList<>();
        for (Class<?> at = type; at != null; at = at.getSuperclass()) {
            A annotation = at.getDeclaredAnnotation(kind);
            if (annotation != null) {
                Arrays.stream(value.apply(annotation)).map(PartType::of).forEach(parts::add);
            }
        }
        return List.copyOf(parts);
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
                if (known.stream().noneMatch(candidate -> candidate.isA(required))) {
                    missing.add(create(required, part));
                    known.add(required);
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
            if (Type.find(required.javaClass())
                    .filter(type -> !type.isAbstract())
                    .isPresent()) {
                return Type.of(required.javaClass()).create();
            }
            Constructor<?> constructor = required.javaClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "%s requires a %s, which the world cannot make by itself. Fix: add one first, or in the same spawn"
                            .formatted(by, required),
                    e);
        }
    }

    /** Before an entity that has or will have these parts gets, or keeps, an owner. */
    void checkOwner(int index, List<PartType> parts, int owner) {
        for (int i = 0; owner != Node.TOP && i < parts.size(); i++) {
            for (PartType required : needs(parts.get(i)).ofOwner) {
                if (storage.archetypeOf(owner).find(required) < 0) {
                    throw new IllegalArgumentException(
                            "The %s of %s needs an owner that has a %s, and %s has none. Fix: add one to it first, or choose another owner"
                                    .formatted(parts.get(i), tree.label(index), required, tree.label(owner)));
                }
            }
        }
    }

    /** Before everything that is found by {@code leaving} is removed from an entity. */
    void checkRemoval(int index, PartType leaving) {
        Archetype archetype = storage.archetypeOf(index);
        if (!archetype.hasRequirements() && !anyNeedsOwner) {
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
        for (int owned : anyNeedsOwner ? tree.owned(index) : List.<Integer>of()) {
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
            anyNeedsOwner = true;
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
                    .in(Mishaps.label(world, entity) + "/" + part)
                    .withFix("give it such a parent or owner"));
        }
    }
}

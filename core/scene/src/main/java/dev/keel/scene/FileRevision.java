package dev.keel.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two versions of a scene or a prefab, and the changes that take an instance of the first to the second. */
final class FileRevision {
    /** A part that may have to change. It is added if it has no former, and removed if it has no plan. */
    private record Change(
            BakedObject item,
            BakedObject.@Nullable Planned former,
            BakedObject.@Nullable Planned planned,
            boolean isWritten) {}

    final Blueprint after;
    private final Blueprint before;
    private final Pairing pairing;
    private final Map<String, List<BakedObject>> formersByName = new HashMap<>();
    private final List<BakedObject> dropped;
    private final boolean isRearranged;
    private final List<Change> changes = new ArrayList<>();

    /** For parts that name no object, by how both sides are written. */
    private final Map<List<?>, List<ValueMerge.Edit>> knownEdits = new HashMap<>();

    FileRevision(Blueprint before, Blueprint after) {
        this.before = before;
        this.after = after;
        pairing = new Pairing(before, after);
        for (BakedObject item : before.items) {
            if (!before.isPrefab() && item.traits.name() != null) {
                formersByName
                        .computeIfAbsent(item.traits.name(), unused -> new ArrayList<>())
                        .add(item);
            }
        }
        dropped =
                before.items.stream().filter(item -> !pairing.isContinued(item)).toList();
        isRearranged = !dropped.isEmpty() || !after.items.stream().allMatch(this::keepsItsPlace);
        for (BakedObject item : after.items) {
            BakedObject former = pairing.formerOf(item);
            if (former != null) {
                compare(former, item);
            }
        }
    }

    private boolean keepsItsPlace(BakedObject item) {
        BakedObject former = pairing.formerOf(item);
        return former != null
                && former.position == item.position
                && former.enabled == item.enabled
                && Objects.equals(former.parent, pairing.formerOf(item.parent))
                && Objects.equals(former.traits.name(), item.traits.name())
                && Objects.equals(former.traits.prefab(), item.traits.prefab());
    }

    private void compare(BakedObject former, BakedObject item) {
        Map<Type<?>, BakedObject.Planned> old = new LinkedHashMap<>();
        for (BakedObject.Planned part : withTransform(former)) {
            typeNow(part).ifPresent(type -> old.put(type, part));
        }
        for (BakedObject.Planned part : withTransform(item)) {
            BakedObject.Planned was = old.remove(part.type());
            boolean isWritten = was == null || !was.text().equals(part.text());
            if (was == null || isWritten || was.type() != part.type() || (isRearranged && part.hasLinks())) {
                changes.add(new Change(item, was, part, isWritten));
            }
        }
        old.values().forEach(was -> changes.add(new Change(item, was, null, true)));
    }

    private Optional<Type<?>> typeNow(BakedObject.Planned part) {
        TypeRegistry types = after.project.types();
        return types == before.project.types() ? Optional.of(part.type()) : PartEdit.successorOf(part.type(), types);
    }

    /** Every object has one, be it written or not. */
    private static List<BakedObject.Planned> withTransform(BakedObject item) {
        Type<?> type = Type.of(Transform.class);
        return item.plans.stream().anyMatch(part -> part.type() == type)
                ? item.plans
                : Stream.concat(item.plans.stream(), Stream.of(unwritten(type))).toList();
    }

    private static BakedObject.Planned unwritten(Type<?> type) {
        return new BakedObject.Planned(new PartPlan(type.name(), type, List.of()), type, "", false, false);
    }

    /** The entities of an instance by their new positions, with null for an object that is new or has died. */
    Entity[] entitiesOf(Instance instance, World world) {
        Entity[] olds = formersOf(instance, world);
        Entity[] entities = new Entity[after.items.size()];
        for (BakedObject item : after.items) {
            BakedObject former = pairing.formerOf(item);
            Entity entity = former == null ? null : olds[former.position];
            if (entity != null) {
                entities[item.position] = entity;
            }
        }
        return entities;
    }

    /** By their old positions. A restored snapshot may have those of a yet older version, which a name then corrects. */
    private Entity[] formersOf(Instance instance, World world) {
        Entity[] olds = new Entity[before.items.size()];
        instance.entities().forEach((position, entity) -> {
            List<BakedObject> namesakes =
                    world.isAlive(entity) ? formersByName.getOrDefault(world.name(entity), List.of()) : List.of();
            if (namesakes.size() == 1) {
                olds[namesakes.get(0).position] = entity;
            } else if (position >= 0 && position < olds.length && olds[position] == null) {
                olds[position] = entity;
            }
        });
        return olds;
    }

    void reportNewWarnings(World world) {
        Set<List<String>> known = before.problems.list().stream()
                .map(warning -> List.of(warning.path(), warning.cause()))
                .collect(toSet());
        after.problems.list().stream()
                .filter(warning -> !known.contains(List.of(warning.path(), warning.cause())))
                .forEach(world::report);
    }

    boolean isEmpty() {
        return after.isPrefab() && !isRearranged && changes.isEmpty();
    }

    /** Revises one instance, whose entities are of the move's old world. */
    void apply(Instance instance, Move move) {
        World world = move.to();
        Entity[] olds = formersOf(instance, move.from());
        Creation was = new Creation(move.from(), before, instance.scene(), olds);
        Creation is = new Creation(world, after, instance.scene(), move.translate(entitiesOf(instance, move.from())));
        if (isRearranged) {
            move.attempt(after.file, () -> rearrange(is, world));
        }
        // Additions come first, since they may be what the other parts now require.
        for (Change change : changes) {
            if (change.planned != null && is.isThere(change.item)) {
                move.attempt(after.file, () -> revise(change, change.planned, was, is, move));
            }
        }
        removeParts(is, move);
        Scenes.of(world).loaded().stream()
                .filter(scene -> !after.isPrefab() && scene.number() == instance.scene())
                .forEach(scene -> reviseScene(scene, was, is, move));
        for (BakedObject item : dropped) {
            Entity entity = olds[item.position];
            if (entity != null && world.isAlive(move.translate(entity))) {
                world.destroy(move.translate(entity));
            }
        }
    }

    private void rearrange(Creation is, World world) {
        Set<BakedObject> added = new LinkedHashSet<>();
        for (BakedObject item : after.items) {
            BakedObject parent = requireNonNull(item.parent);
            if (pairing.formerOf(item) == null && (parent.isTop() || added.contains(parent) || is.isThere(parent))) {
                added.add(item);
            }
        }
        is.add(List.copyOf(added));
        for (BakedObject item : after.items) {
            BakedObject former = pairing.formerOf(item);
            if (former != null && is.isThere(item) && !keepsItsPlace(item)) {
                replace(former, item, is, world);
            }
        }
    }

    private void replace(BakedObject former, BakedObject item, Creation is, World world) {
        Entity entity = is.entityOf(item);
        world.modify(entity, Provenance.class, origin -> {
            origin.position = item.position;
            origin.prefab = item.traits.prefab();
        });
        if (!Objects.equals(former.traits.name(), item.traits.name())) {
            world.setName(entity, item.traits.name());
        }
        if (former.enabled != item.enabled) {
            world.setEnabled(entity, item.enabled);
        }
        BakedObject parent = requireNonNull(item.parent);
        if (!Objects.equals(former.parent, pairing.formerOf(parent))) {
            world.setParent(entity, is.isThere(parent) ? is.entityOf(parent) : null);
        }
    }

    private void revise(Change change, BakedObject.Planned planned, Creation was, Creation is, Move move) {
        World world = move.to();
        Entity entity = is.entityOf(change.item);
        BakedObject.Planned former = change.former;
        PartEdit.Side now = side(is, change.item, planned);
        move.notePlanned(entity, planned.type());
        if (former == null && !world.has(entity, planned.type().javaClass())) {
            Object part = now.valueBy(world.random());
            if (part != null) {
                world.set(entity, part);
                world.markLoaded(entity);
            }
            return;
        }
        BakedObject.Planned old = former == null ? unwritten(planned.type()) : former;
        Supplier<List<ValueMerge.Edit>> comparison = () -> PartEdit.between(
                side(was, requireNonNull(pairing.formerOf(change.item)), old),
                now,
                old.hasDraws() || planned.hasDraws());
        List<ValueMerge.Edit> edits = old.hasLinks() || planned.hasLinks()
                ? comparison.get()
                : knownEdits.computeIfAbsent(
                        List.of(old.type(), old.text(), planned.type(), planned.text()), unused -> comparison.get());
        Object fresh = edits.isEmpty() ? null : now.valueBy(world.random());
        if (fresh != null) {
            // Code that spawns a prefab gives it values of its own, such as its place.
            PartEdit.apply(world, entity, edits, fresh, new ValueMerge(change.isWritten && !after.isPrefab()));
        }
    }

    private static PartEdit.Side side(Creation creation, BakedObject item, BakedObject.Planned part) {
        return chance ->
                part.plan().layers().isEmpty() ? part.type().create() : creation.part(item, part.plan(), chance);
    }

    /** A part that another requires can go only after that one, so each refusal is tried again. */
    private void removeParts(Creation is, Move move) {
        List<Runnable> removals = new ArrayList<>();
        for (Change change : changes) {
            if (change.planned == null && is.isThere(change.item)) {
                typeNow(requireNonNull(change.former))
                        .filter(type -> !change.item.has(type.javaClass()))
                        .ifPresent(type ->
                                removals.add(() -> move.to().remove(is.entityOf(change.item), type.javaClass())));
            }
        }
        boolean progress = true;
        while (progress) {
            progress = removals.removeIf(FileRevision::succeeds);
        }
        removals.forEach(removal -> move.attempt(after.file, removal));
    }

    private static boolean succeeds(Runnable removal) {
        try {
            removal.run();
            return true;
        } catch (IllegalArgumentException | IllegalStateException required) {
            return false;
        }
    }

    private void reviseScene(Scene scene, Creation was, Creation is, Move move) {
        scene.ids.clear();
        after.byId().forEach((id, item) -> {
            if (is.isThere(item)) {
                scene.ids.put(id, is.entityOf(item));
            }
        });
        Set<Type<?>> types = new LinkedHashSet<>();
        Stream.concat(after.singletons.stream(), before.singletons.stream())
                .map(PartPlan::type)
                .filter(Objects::nonNull)
                .forEach(type ->
                        PartEdit.successorOf(type, after.project.types()).ifPresent(types::add));
        types.forEach(type -> move.attempt(after.file, () -> reviseSingleton(type, scene, was, is, move)));
    }

    private void reviseSingleton(Type<?> type, Scene scene, Creation was, Creation is, Move move) {
        World world = move.to();
        move.notePlanned(null, type);
        PartEdit.Side now = singleton(is, type);
        Object live = world.findSingleton(type.javaClass()).orElse(null);
        boolean isNew = textOf(before, type).isEmpty();
        List<ValueMerge.Edit> edits = PartEdit.between(singleton(was, type), now, true);
        if (live == null && isNew) {
            scene.singletons.add(type.qualifiedName());
            world.setSingleton(requireNonNull(now.valueBy(world.random())));
        } else if (live != null && !edits.isEmpty()) {
            Map<String, ClockSettings> clocks = Values.copy(Stage.of(world)).clocks;
            ValueMerge merge = new ValueMerge(!textOf(before, type).equals(textOf(after, type)));
            world.setSingleton(PartEdit.merged(edits, requireNonNull(now.valueBy(world.random())), live, merge));
            Stage.of(world).clocks.forEach((name, settings) -> {
                if (!Values.equal(settings, clocks.getOrDefault(name, new ClockSettings()))) {
                    settings.applyTo(world.clock(name));
                }
            });
        }
    }

    private Optional<String> textOf(Blueprint version, Type<?> type) {
        return version.singletons.stream()
                .filter(plan -> plan.type() != null && isNow(plan.type(), type))
                .findFirst()
                .map(PartPlan::text);
    }

    private PartEdit.Side singleton(Creation creation, Type<?> type) {
        return chance -> creation.singletons(chance).stream()
                .filter(value -> isNow(Type.ofValue(value), type))
                .findFirst()
                .orElseGet(type::create);
    }

    private boolean isNow(Type<?> former, Type<?> type) {
        return PartEdit.successorOf(former, after.project.types()).equals(Optional.of(type));
    }
}

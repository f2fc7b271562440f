package dev.keel.ecs;

import dev.keel.ecs.internal.image.Group;
import dev.keel.ecs.internal.image.Insides;
import dev.keel.ecs.internal.image.WorldImage;
import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.ecs.internal.image.WorldImage.ModuleAction;
import dev.keel.ecs.internal.image.WorldImage.SystemState;
import dev.keel.ecs.internal.image.WorldImage.TimerState;
import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Takes a world's image, and puts one back. No hook hears of it: what hooks did is in the image already. */
final class Imaging extends Insides {
    private final World world;
    private final Storage storage;
    private final ClockImage clocks;

    Imaging(World world) {
        world.tasks.beforeUse();
        if (world.clocks.isInTick() || world.storage.isInLoop() || world.hooks.isBusy()) {
            throw new IllegalStateException("A snapshot cannot be taken or restored during a tick, a loop or a hook."
                    + " Fix: do it in world.afterTick(() -> ...)");
        }
        world.tasks.awaitAll();
        this.world = world;
        storage = world.storage;
        clocks = new ClockImage(world);
    }

    static void require(boolean sound, String what) {
        if (!sound) {
            throw new IllegalArgumentException(what);
        }
    }

    @Override
    public Storage storage() {
        return storage;
    }

    @Override
    public void forgiveBehaviours() {
        world.behaviours.all().forEach(Life::forgive);
    }

    @Override
    public boolean isOfModule(Object singleton) {
        return world.setups.provides(singleton);
    }

    @Override
    public WorldImage take() {
        world.modules.saving();
        return new WorldImage(
                world.frame(),
                world.random.state,
                world.lastDt(),
                storage.entities().generations(),
                storage.entities().freeIndexes(),
                TreeImage.take(world.tree),
                world.behaviours.states(),
                clocks.clocks(),
                clocks.timers(),
                world.systems().stream()
                        .map(system -> new SystemState(system.name(), system.isEnabled()))
                        .toList());
    }

    @Override
    public TimerState stateOf(GameTimer timer) {
        return ClockImage.stateOf(timer, timer.action);
    }

    @Override
    public Clock clock(String name) {
        return clocks.clock(name);
    }

    @Override
    public GameTimer timer(TimerState state) {
        return clocks.timer(state);
    }

    @Override
    public Optional<GameTimer> timerOfModule(TimerState state, ModuleAction action) {
        return clocks.timerOfModule(state, action);
    }

    @Override
    public void check(WorldImage image, List<int[]> groups) {
        int signs = 0;
        for (int generation : image.generations()) {
            signs |= generation;
        }
        require(signs >= 0 && image.frame() >= 0, "a generation or the frame is negative");
        boolean[] taken = new boolean[image.generations().length];
        groups.forEach(entities -> mark(entities, taken));
        TreeImage.check(image.places(), taken);
        mark(image.free(), taken);
        for (int index : image.free()) {
            require(image.generations()[index] < Integer.MAX_VALUE, "a free index has no generation left");
        }
        require(image.lastDt() >= 0 && Float.isFinite(image.lastDt()), "the step has no length");
        ClockImage.check(image.clocks(), image.timers());
    }

    private static void mark(int[] indexes, boolean[] taken) {
        for (int index : indexes) {
            require(index >= 0 && index < taken.length && !taken[index], "an index is out of range or used twice");
            taken[index] = true;
        }
    }

    @Override
    public Runnable prepare(WorldImage image, List<Group> groups, Map<Entity, List<Object>> more, Runnable singletons) {
        if (world.isClosed()) {
            throw new IllegalStateException("The world is closed. Fix: restore into a new one");
        }
        Map<Integer, List<Object>> added = new LinkedHashMap<>();
        more.forEach((entity, values) -> added.put(entity.index(), new ArrayList<>(values)));
        groups.forEach(group -> addRequired(group, added));
        List<PartType> classes = new ArrayList<>();
        groups.forEach(group -> classes.addAll(group.parts().keySet()));
        added.values().forEach(values -> values.forEach(value -> classes.add(PartType.ofValue(value))));
        Behaviours.checkOrder(classes);
        return () -> {
            world.behaviours.stopAll();
            world.tasks.awaitAll();
            storage.replaceAll(image.generations(), image.free(), groups);
            added.forEach(
                    (index, values) -> values.forEach(value -> storage.add(index, PartType.ofValue(value), value)));
            put(image);
            world.setups.keepingListeners(singletons);
            world.modules.restored();
            world.setups.reportLosses();
        };
    }

    /** A class may have come to require a part since the snapshot was taken. */
    private static void addRequired(Group group, Map<Integer, List<Object>> added) {
        List<PartType> common = List.copyOf(group.parts().keySet());
        boolean allLack = !Requirements.missing(common).isEmpty();
        for (int i = 0; (allLack || !added.isEmpty()) && i < group.entities().length; i++) {
            int index = group.entities()[i];
            if (allLack || added.containsKey(index)) {
                List<Object> values = added.computeIfAbsent(index, unused -> new ArrayList<>());
                List<PartType> parts = new ArrayList<>(common);
                values.forEach(value -> parts.add(PartType.ofValue(value)));
                values.addAll(Requirements.missing(parts));
                values.replaceAll(value -> PartType.ofValue(value).detach(value));
            }
        }
    }

    private void put(WorldImage image) {
        world.schedule.ticks = image.frame();
        world.schedule.lastDt = image.lastDt();
        world.random.state = image.random();
        TreeImage.put(world.tree, image.places());
        clocks.put(image.clocks());
        for (SystemState state : image.systems()) {
            world.systems().stream()
                    .filter(system -> system.name().equals(state.name()))
                    .forEach(system -> system.setEnabled(state.enabled()));
        }
        attachBehaviours(image.lives());
        forEachEntity(Archetype::hasRequirements, world.requirements::noteChanged);
    }

    private void attachBehaviours(List<LifeState> saved) {
        IdentityHashMap<Object, Entity> entities = new IdentityHashMap<>();
        List<LifeState> lives = new ArrayList<>(saved);
        forEachEntity(Archetype::hasBehaviours, index -> {
            for (PartType part : storage.archetypeOf(index).parts()) {
                if (!part.isComponent()) {
                    Object behaviour = storage.load(index, part);
                    entities.put(behaviour, storage.entities().entity(index));
                    // Counts only for one that the image does not know, such as one that a migration added.
                    lives.add(new LifeState(behaviour, false, false, Integer.MAX_VALUE));
                }
            }
        });
        world.behaviours.replaceAll(world, lives, entities);
    }

    private void forEachEntity(Predicate<Archetype> wanted, IntConsumer action) {
        for (Archetype archetype : storage.archetypes().stream()
                .filter(wanted)
                .sorted(Archetype.ORDER)
                .toList()) {
            for (Chunk chunk : archetype.chunks()) {
                for (int row = 0; row < chunk.size(); row++) {
                    action.accept(chunk.entityAt(row));
                }
            }
        }
    }
}

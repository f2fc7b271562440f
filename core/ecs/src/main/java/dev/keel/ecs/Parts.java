package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.EntityTable;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Recipe;
import dev.keel.ecs.internal.storage.Storage;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Adds entities, and adds, changes and removes their parts, keeping storage, requirements, hooks and behaviours' lives
 * in step. Whatever can be refused is refused before anything changes.
 *
 * <p>A hook or a behaviour's {@code stop} may do anything, so nothing learnt before calling one is trusted after.
 */
final class Parts {
    private final World world;
    private final Storage storage;
    private final EntityTable entities;
    private final Behaviours behaviours;
    private final Hooks hooks;
    private final Requirements requirements;

    Parts(World world, Behaviours behaviours, Hooks hooks, Requirements requirements) {
        this.world = world;
        storage = world.storage;
        entities = storage.entities();
        this.behaviours = behaviours;
        this.hooks = hooks;
        this.requirements = requirements;
    }

    Entity spawn(Object a) {
        Recipe recipe = noParts().plus(a);
        if (!isQuick(recipe)) {
            return spawnAll(new Object[] {a});
        }
        Chunk chunk = storage.append(recipe);
        recipe.store(chunk, 0, a);
        return newest(chunk);
    }

    Entity spawn(Object a, Object b) {
        Recipe recipe = noParts().plus(a).plus(b);
        if (!isQuick(recipe)) {
            return spawnAll(new Object[] {a, b});
        }
        Chunk chunk = storage.append(recipe);
        recipe.store(chunk, 0, a);
        recipe.store(chunk, 1, b);
        return newest(chunk);
    }

    Entity spawn(Object a, Object b, Object c) {
        Recipe recipe = noParts().plus(a).plus(b).plus(c);
        if (!isQuick(recipe)) {
            return spawnAll(new Object[] {a, b, c});
        }
        Chunk chunk = storage.append(recipe);
        recipe.store(chunk, 0, a);
        recipe.store(chunk, 1, b);
        recipe.store(chunk, 2, c);
        return newest(chunk);
    }

    private Recipe noParts() {
        world.tasks.beforeChange();
        return storage.noParts();
    }

    private boolean isQuick(Recipe recipe) {
        return recipe.isBare() && recipe.isFlat() && hooks.table.isEmpty();
    }

    private Entity newest(Chunk chunk) {
        return entities.entity(chunk.entityAt(chunk.size() - 1));
    }

    Entity spawnAll(Object[] values) {
        world.tasks.beforeChange();
        Recipe recipe = storage.recipe(values);
        Entity entity = recipe.isBare() ? entities.entity(storage.spawn(recipe, values)) : spawnWithCare(values);
        if (!hooks.table.isEmpty()) {
            hooks.noteSpawned(entity);
            hooks.drain();
        }
        return entity;
    }

    private Entity spawnWithCare(Object[] given) {
        Object[] values = Requirements.complete(given, List.of());
        behaviours.checkNew(values);
        Entity entity = entities.entity(storage.spawn(storage.recipe(values), values));
        for (Object value : values) {
            if (value instanceof Behaviour behaviour) {
                behaviours.attach(world, entity, behaviour);
            }
        }
        requirements.noteChanged(entity.index());
        return entity;
    }

    List<Entity> spawnMany(int count, Object[] given) {
        world.tasks.beforeChange();
        Object[] values = Requirements.complete(given, List.of());
        for (Object value : values) {
            if (value instanceof Behaviour) {
                throw new IllegalArgumentException(PartType.ofValue(value)
                        + " is a behaviour, which is never copied. Fix: spawn these one at a time, each with its own");
            }
        }
        return spawnManyDetached(count, Storage.detach(storage.recipe(values), values));
    }

    /** For components that require nothing. */
    Entity spawnDetached(Object[] values) {
        world.tasks.beforeChange();
        Entity entity = entities.entity(storage.spawnDetached(storage.recipe(values), values));
        if (!hooks.table.isEmpty()) {
            hooks.noteSpawned(entity);
            hooks.drain();
        }
        return entity;
    }

    List<Entity> spawnManyDetached(int count, Object[] values) {
        world.tasks.beforeChange();
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities. Fix: give a count of 0 or more");
        }
        Recipe recipe = storage.recipe(values);
        List<Entity> spawned = storage.spawnMany(recipe, values, count);
        if (!recipe.isBare()) {
            spawned.forEach(entity -> requirements.noteChanged(entity.index()));
        }
        if (count > 0
                && hooks.table.watchAnyOf(storage.archetypeOf(spawned.get(0).index()))) {
            spawned.forEach(hooks::noteSpawned);
            hooks.drain();
        }
        return spawned;
    }

    void set(Entity entity, Object value) {
        int index = entities.require(entity);
        PartType part = storage.known().ofValue(value);
        if (!part.isComponent()) {
            setBehaviour(entity, part, (Behaviour) value);
        } else if (entities.chunk(index).columns(part) != null) {
            world.tasks.beforeWrite(part);
            storage.replace(index, part, part.detach(value));
            hooks.noteChanged(entity, part);
        } else if (part.hasRequirements()) {
            addAll(entity, prepare(index, value));
        } else {
            add(entity, part, part.detach(value));
        }
        hooks.drain();
    }

    private void setBehaviour(Entity entity, PartType part, Behaviour behaviour) {
        world.tasks.beforeChange();
        if (behaviour.life != null && behaviour.life.entity.equals(entity)) {
            return;
        }
        int index = entity.index();
        Object[] values = prepare(index, behaviour);
        if (storage.archetypeOf(index).indexOf(part) < 0) {
            addAll(entity, values);
            return;
        }
        hooks.nest(() -> {
            while (has(entity, part)) {
                removeNow(entity, part);
            }
            if (world.isAlive(entity)) {
                addAll(entity, prepare(index, behaviour));
            }
        });
    }

    /** A new part and those that it brings along, checked and detached. */
    private Object[] prepare(int index, Object value) {
        world.tasks.beforeChange();
        Object[] values = Requirements.complete(
                new Object[] {value}, storage.archetypeOf(index).parts());
        behaviours.checkNew(values);
        requirements.checkAddition(
                index, Arrays.stream(values).map(PartType::ofValue).toList());
        return Arrays.stream(values)
                .map(each -> PartType.ofValue(each).detach(each))
                .toArray();
    }

    private void addAll(Entity entity, Object[] values) {
        for (int i = values.length - 1; i >= 0; i--) {
            add(entity, PartType.ofValue(values[i]), values[i]);
            if (values[i] instanceof Behaviour behaviour) {
                behaviours.attach(world, entity, behaviour);
            }
        }
        requirements.noteChanged(entity.index());
    }

    private void add(Entity entity, PartType part, Object detached) {
        world.tasks.beforeChange();
        storage.add(entity.index(), part, detached);
        hooks.noteAdded(entity, part);
    }

    void modify(Entity entity, PartType part, Consumer<Object> change) {
        world.tasks.beforeWrite(part);
        try {
            if (storage.modify(entities.require(entity), part, change)) {
                hooks.noteChanged(entity, part);
            }
        } finally {
            hooks.drain();
        }
    }

    /** After a component was changed where it lies. */
    void written(Entity entity, PartType part) {
        hooks.noteChanged(entity, part);
        hooks.drain();
    }

    boolean remove(Entity entity, PartType wanted) {
        world.tasks.beforeChange();
        int index = entities.require(entity);
        Archetype archetype = storage.archetypeOf(index);
        if (archetype.find(wanted) < 0) {
            return false;
        }
        requirements.checkRemoval(index, wanted);
        if (wanted.isComponent() && !hooks.table.watch(wanted)) {
            storage.remove(index, wanted);
            hooks.noteRemoved(entity, wanted);
        } else {
            hooks.nest(() -> requirements.whileRemoving(
                    entity,
                    wanted,
                    () -> archetype.parts().stream()
                            .filter(part -> part.isA(wanted))
                            .forEach(part -> removeNow(entity, part))));
        }
        return true;
    }

    private void removeNow(Entity entity, PartType part) {
        if (!has(entity, part)) {
            return;
        }
        storage.holds().release(entity.index(), part);
        Life life = part.isComponent() ? null : life(entity.index(), part);
        if (life != null) {
            life.stop();
        }
        if ((life == null || life.isCurrent()) && hooks.tellRemove(entity, part)) {
            world.tasks.beforeChange();
            storage.remove(entity.index(), part);
            hooks.noteRemoved(entity, part);
            if (life != null) {
                behaviours.detach(life.behaviour);
            }
        }
    }

    private boolean has(Entity entity, PartType exactly) {
        return entities.isAlive(entity) && storage.archetypeOf(entity.index()).indexOf(exactly) >= 0;
    }

    List<Life> lives(int index) {
        Archetype archetype = storage.archetypeOf(index);
        if (!archetype.hasBehaviours()) {
            return List.of();
        }
        return archetype.parts().stream()
                .filter(part -> !part.isComponent())
                .map(part -> life(index, part))
                .toList();
    }

    private Life life(int index, PartType part) {
        return Objects.requireNonNull(((Behaviour) storage.load(index, part)).life);
    }
}

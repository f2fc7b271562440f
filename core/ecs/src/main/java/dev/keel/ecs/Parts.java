package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * Adds and removes entities and parts, keeping storage, the tree and behaviours' lives in step.
 *
 * <p>A behaviour's {@code stop} may do anything to the world, so nothing learnt before calling it is trusted after.
 */
final class Parts {
    private final World world;
    private final Storage storage;
    private final Tree tree;
    private final Behaviours behaviours;

    /** The entities whose behaviours are being stopped, and which will then be destroyed whatever those do. */
    private final BitSet doomed = new BitSet();

    Parts(World world, Storage storage, Tree tree, Behaviours behaviours) {
        this.world = world;
        this.storage = storage;
        this.tree = tree;
        this.behaviours = behaviours;
    }

    Entity spawn(Object[] parts) {
        for (Object part : parts) {
            if (requireValue(part) instanceof Behaviour behaviour) {
                Behaviours.requireUnattached(behaviour);
            }
        }
        Entity entity = storage.entities().entity(storage.spawn(parts));
        for (Object part : parts) {
            if (part instanceof Behaviour behaviour) {
                behaviours.attach(world, entity, behaviour);
            }
        }
        return entity;
    }

    void set(Entity entity, Object value) {
        int index = storage.entities().require(entity);
        PartType part = PartType.of(requireValue(value).getClass());
        if (!(value instanceof Behaviour behaviour)) {
            storage.set(index, part, value);
            return;
        }
        if (behaviour.life != null && behaviour.life.entity.equals(entity)) {
            return;
        }
        Behaviours.requireUnattached(behaviour);
        while (world.isAlive(entity) && storage.archetypeOf(index).indexOf(part) >= 0) {
            removeBehaviour(entity, (Behaviour) storage.load(index, part));
        }
        if (world.isAlive(entity)) {
            storage.set(index, part, behaviour);
            behaviours.attach(world, entity, behaviour);
        }
    }

    boolean remove(Entity entity, PartType part) {
        int index = storage.entities().require(entity);
        if (part.isComponent()) {
            return storage.remove(index, part);
        }
        boolean found = false;
        for (Life life : lives(index)) {
            if (part.javaClass().isInstance(life.behaviour)) {
                found = true;
                removeBehaviour(entity, life.behaviour);
            }
        }
        return found;
    }

    private void removeBehaviour(Entity entity, Behaviour behaviour) {
        Life life = behaviour.life;
        if (life == null || !life.entity.equals(entity)) {
            return;
        }
        life.stop();
        if (behaviour.life == life) {
            storage.remove(entity.index(), PartType.of(behaviour.getClass()));
            behaviours.detach(behaviour);
        }
    }

    void destroy(Entity entity) {
        int index = storage.entities().require(entity);
        if (doomed.get(index)) {
            return;
        }
        if (!tree.hasChildren(index) && !storage.archetypeOf(index).hasBehaviours()) {
            erase(index);
            return;
        }
        List<Integer> family = new ArrayList<>(List.of(index));
        doomed.set(index);
        try {
            do {
                addDescendants(family);
            } while (stopBehaviours(family));
        } finally {
            for (int i = family.size() - 1; i >= 0; i--) {
                doomed.clear(family.get(i));
                erase(family.get(i));
            }
        }
    }

    private void addDescendants(List<Integer> family) {
        for (int i = 0; i < family.size(); i++) {
            for (Entity child : tree.children(family.get(i))) {
                if (!doomed.get(child.index())) {
                    doomed.set(child.index());
                    family.add(child.index());
                }
            }
        }
    }

    /** Stops children before their parents, and says whether there was any to stop. */
    private boolean stopBehaviours(List<Integer> family) {
        boolean any = false;
        for (int i = family.size() - 1; i >= 0; i--) {
            for (Life life : lives(family.get(i))) {
                any |= !life.isOver();
                life.stop();
            }
        }
        return any;
    }

    private void erase(int index) {
        List<Life> lives = lives(index);
        storage.destroy(index);
        tree.remove(index);
        lives.forEach(life -> behaviours.detach(life.behaviour));
    }

    List<Life> lives(int index) {
        Archetype archetype = storage.archetypeOf(index);
        if (!archetype.hasBehaviours()) {
            return List.of();
        }
        return archetype.parts().stream()
                .filter(part -> !part.isComponent())
                .map(part -> Objects.requireNonNull(((Behaviour) storage.load(index, part)).life))
                .toList();
    }

    private static Object requireValue(Object part) {
        if (part instanceof Class<?> type) {
            throw new IllegalArgumentException(
                    "A part is a value, not a class. Fix: pass new " + type.getSimpleName() + "()");
        }
        return Objects.requireNonNull(part, "A part is null");
    }
}

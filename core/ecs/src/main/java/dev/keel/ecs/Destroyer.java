package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Destroys an entity with all that it owns. First the game's code hears of it, while the whole family is still there;
 * whatever that code does, those it heard of then go, with anything it gave them meanwhile.
 */
final class Destroyer {
    private final World world;
    private final Storage storage;
    private final Tree tree;
    private final Parts parts;
    private final Behaviours behaviours;
    private final Hooks hooks;
    private final Requirements requirements;
    private final Set<Integer> doomed = new HashSet<>();

    Destroyer(World world, Parts parts, Behaviours behaviours, Hooks hooks, Requirements requirements) {
        this.world = world;
        storage = world.storage;
        tree = world.tree;
        this.parts = parts;
        this.behaviours = behaviours;
        this.hooks = hooks;
        this.requirements = requirements;
    }

    void destroy(Entity entity) {
        world.tasks.beforeChange();
        int index = storage.entities().require(entity);
        Archetype archetype = storage.archetypeOf(index);
        if (doomed.isEmpty()
                && !archetype.hasBehaviours()
                && !archetype.hasRequirements()
                && !tree.contains(index)
                && !hooks.watch(null)
                && !hooks.watchAnyOf(archetype)) {
            storage.destroy(index);
        } else {
            hooks.nest(() -> destroyFamily(entity));
        }
    }

    private void destroyFamily(Entity head) {
        storage.holds().requireTracked();
        if (!world.isAlive(head) || !doomed.add(head.index())) {
            return;
        }
        List<Entity> family = new ArrayList<>(List.of(head));
        try {
            int told = 0;
            boolean gameRan;
            do {
                addOwned(family);
                gameRan = false;
                // The owned go before their owners.
                for (int i = family.size() - 1; i >= 0; i--) {
                    gameRan |= takeLeave(family.get(i), i >= told);
                }
                told = family.size();
            } while (gameRan);
        } finally {
            world.tasks.beforeChange();
            for (int i = family.size() - 1; i >= 0; i--) {
                erase(family.get(i));
            }
        }
    }

    private void addOwned(List<Entity> family) {
        for (int i = 0; i < family.size(); i++) {
            for (int owned : tree.owned(family.get(i).index())) {
                if (doomed.add(owned)) {
                    family.add(storage.entities().entity(owned));
                }
            }
        }
    }

    /** Calls what has not been called yet for one entity, and says whether there was any. */
    private boolean takeLeave(Entity entity, boolean firstTime) {
        boolean any = firstTime && hooks.watch(null);
        if (any) {
            hooks.tellDestroy(entity);
        }
        for (Life life : parts.lives(entity.index())) {
            any |= !life.isOver();
            life.stop();
        }
        for (PartType part : storage.archetypeOf(entity.index()).parts()) {
            if (hooks.watch(part) && storage.archetypeOf(entity.index()).indexOf(part) >= 0) {
                any |= !hooks.isLeaving(entity, part);
                hooks.tellRemove(entity, part);
            }
        }
        return any;
    }

    private void erase(Entity entity) {
        int index = entity.index();
        List<Life> lives = parts.lives(index);
        storage.archetypeOf(index).parts().forEach(part -> hooks.noteRemoved(entity, part));
        requirements.noteDestroyed(entity);
        for (Entity survivor : tree.children(index)) {
            storage.markAllChanged(survivor.index());
            hooks.noteChanged(survivor, null);
        }
        doomed.remove(index);
        storage.destroy(index);
        tree.remove(index);
        lives.forEach(life -> behaviours.detach(life.behaviour));
    }
}

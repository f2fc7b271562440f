package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Destroys an entity with all that it owns. First the game's code hears of it, while the whole family is still there;
 * whatever that code does, those it heard of then go, with anything it gave them meanwhile.
 */
final class Destroyer {
    /** How often the game may give a doomed family more to take leave of. Each time, all of it is looked through. */
    private static final int MAX_PASSES = 64;

    /** Entities that go together, owners before the owned. */
    private static final class Family {
        final List<Entity> members = new ArrayList<>();

        /** How many of them have been taken leave of. */
        int told;
    }

    private final World world;
    private final Storage storage;
    private final Tree tree;
    private final Parts parts;
    private final Behaviours behaviours;
    private final Hooks hooks;
    private final Requirements requirements;
    private final Map<Integer, Family> doomed = new HashMap<>();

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
                && !hooks.table.watch(null)
                && !hooks.table.watchAnyOf(archetype)) {
            storage.destroy(index);
        } else {
            hooks.nest(() -> destroyFamily(entity));
        }
    }

    private void destroyFamily(Entity head) {
        if (!world.isAlive(head) || doomed.containsKey(head.index())) {
            return;
        }
        Family family = new Family();
        doom(head, family);
        Family running = addOwned(family);
        if (running != null) {
            // Some that it owns are already being told, and must find their owners there until the end.
            family.members.forEach(member -> doom(member, running));
            return;
        }
        try {
            takeLeave(family);
        } finally {
            world.tasks.beforeChange();
            for (int i = family.members.size() - 1; i >= 0; i--) {
                erase(family.members.get(i));
            }
        }
    }

    private void doom(Entity entity, Family family) {
        storage.holds().releaseAll(entity.index());
        doomed.put(entity.index(), family);
        family.members.add(entity);
    }

    /** Returns any other family that has one of them already. */
    private @Nullable Family addOwned(Family family) {
        Family other = null;
        for (int i = 0; i < family.members.size(); i++) {
            for (int owned : tree.owned(family.members.get(i).index())) {
                Family its = doomed.get(owned);
                if (its == null) {
                    doom(storage.entities().entity(owned), family);
                } else if (!its.equals(family)) {
                    other = its;
                }
            }
        }
        return other;
    }

    private void takeLeave(Family family) {
        for (int pass = 0; takeLeaveOnce(family); pass++) {
            addOwned(family);
            if (pass == MAX_PASSES) {
                hooks.reportEndless(world.mishaps.label(family.members.get(0)));
                return;
            }
        }
    }

    /** Goes through all the members, the owned first, then through any that join meanwhile. */
    private boolean takeLeaveOnce(Family family) {
        boolean gameRan = false;
        for (int from = 0; from < family.members.size(); ) {
            int firstNew = family.told;
            family.told = family.members.size();
            int end = family.told;
            for (int i = end - 1; i >= from; i--) {
                gameRan |= takeLeave(family.members.get(i), i >= firstNew);
            }
            from = end;
        }
        return gameRan;
    }

    /** Calls what has not been called yet for one entity, and says whether there was any. */
    private boolean takeLeave(Entity entity, boolean firstTime) {
        boolean any = firstTime && hooks.table.watch(null);
        if (any) {
            hooks.tellDestroy(entity);
        }
        for (Life life : parts.lives(entity.index())) {
            any |= !life.isOver();
            life.stop();
        }
        for (PartType part : storage.archetypeOf(entity.index()).parts()) {
            if (hooks.table.watch(part) && storage.archetypeOf(entity.index()).indexOf(part) >= 0) {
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

package dev.keel.ecs;

import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The order in which a world's behaviours run: class by class as the classes first appeared, then oldest first. */
final class Behaviours {
    private final Map<Class<?>, List<Life>> byClass = new HashMap<>();
    private final List<List<Life>> classes = new ArrayList<>();
    private final Deque<Life> due = new ArrayDeque<>();
    private boolean updating;
    private int listed;
    private int detached;

    static void requireUnattached(Behaviour behaviour) {
        if (behaviour.life != null) {
            throw new IllegalArgumentException("This %s already belongs to %s. Fix: give each entity its own"
                    .formatted(behaviour.getClass().getSimpleName(), behaviour.life.entity));
        }
    }

    void attach(World world, Entity entity, Behaviour behaviour) {
        Class<?> declared = PartType.of(behaviour.getClass()).javaClass();
        List<Life> lives = byClass.get(declared);
        if (lives == null) {
            lives = new ArrayList<>();
            byClass.put(declared, lives);
            classes.add(lives);
        }
        Life life = new Life(world, entity, behaviour);
        behaviour.life = life;
        lives.add(life);
        due.add(life);
        listed++;
    }

    /** Lets go of a behaviour that has been stopped. */
    void detach(Behaviour behaviour) {
        behaviour.life = null;
        detached++;
        sweep();
    }

    void markLoaded(Life life) {
        life.markLoaded();
        due.add(life);
    }

    /** Starts the new behaviours, including those that these add as they start. */
    void catchUp() {
        while (!due.isEmpty()) {
            due.remove().catchUp();
        }
    }

    void update(float dt) {
        catchUp();
        updating = true;
        try {
            // By index, since updates may add to both lists.
            for (int c = 0; c < classes.size(); c++) {
                List<Life> lives = classes.get(c);
                for (int i = 0; i < lives.size(); i++) {
                    lives.get(i).update(dt);
                }
            }
        } finally {
            updating = false;
        }
        sweep();
    }

    /** Stops every behaviour, in the reverse of the order of updates. */
    void stopAll() {
        List<Life> all = classes.stream().flatMap(List::stream).toList();
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).stop();
        }
    }

    /** Waits until half the entries are stale, which keeps removal constant time on average. */
    private void sweep() {
        if (!updating && 2 * detached > listed) {
            classes.forEach(lives -> lives.removeIf(Life::isOver));
            due.removeIf(Life::isOver);
            listed = classes.stream().mapToInt(List::size).sum();
            detached = 0;
        }
    }
}

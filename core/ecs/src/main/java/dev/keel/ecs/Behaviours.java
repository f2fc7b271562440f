package dev.keel.ecs;

import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The order in which a world's behaviours run: class by class as {@link Order} says, then oldest first. */
final class Behaviours {
    /** The behaviours of one class. Those that are over stay listed until a sweep. */
    private static final class Group {
        final List<Life> lives = new ArrayList<>();
        int attached;
    }

    private static final ClassValue<List<Order>> ORDERS = new ClassValue<>() {
        @Override
        protected List<Order> computeValue(Class<?> type) {
            return PartType.of(type).declared(Order.class);
        }
    };

    private final Map<Class<?>, Group> byClass = new LinkedHashMap<>();
    private final Deque<Life> due = new ArrayDeque<>();

    /** Only the classes in use, so that the order is the same in a world restored from a snapshot. */
    private List<Group> ordered = List.of();

    private boolean orderIsStale;
    private boolean updating;
    private int listed;
    private int detached;

    /** Refuses any behaviour among the values that could not be attached. */
    void checkNew(Object[] values) {
        Set<Class<?>> fresh = new HashSet<>();
        for (Object value : values) {
            if (value instanceof Behaviour behaviour) {
                if (behaviour.life != null) {
                    throw new IllegalArgumentException("This %s already belongs to %s. Fix: give each entity its own"
                            .formatted(behaviour.getClass().getSimpleName(), behaviour.life.entity));
                }
                if (!byClass.containsKey(classOf(behaviour))) {
                    fresh.add(classOf(behaviour));
                }
            }
        }
        if (!fresh.isEmpty()) {
            fresh.addAll(byClass.keySet());
            sort(fresh);
        }
    }

    void attach(World world, Entity entity, Behaviour behaviour) {
        Group group = byClass.computeIfAbsent(classOf(behaviour), key -> new Group());
        Life life = new Life(world, entity, behaviour);
        behaviour.life = life;
        group.lives.add(life);
        orderIsStale |= group.attached++ == 0;
        due.add(life);
        listed++;
    }

    /** Lets go of a behaviour that has been stopped. */
    void detach(Behaviour behaviour) {
        behaviour.life = null;
        orderIsStale |= --Objects.requireNonNull(byClass.get(classOf(behaviour))).attached == 0;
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

    void update() {
        catchUp();
        updating = true;
        try {
            List<Group> groups = ordered();
            for (int g = 0; g < groups.size(); g++) {
                // By index, since updates may add to the list.
                List<Life> lives = groups.get(g).lives;
                for (int i = 0; i < lives.size(); i++) {
                    lives.get(i).update();
                }
            }
        } finally {
            updating = false;
        }
        sweep();
    }

    /** Every attached behaviour, in the order of updates. */
    List<Life> all() {
        return ordered().stream()
                .flatMap(group -> group.lives.stream())
                .filter(Life::isCurrent)
                .toList();
    }

    List<LifeState> states() {
        IdentityHashMap<Life, Integer> turns = new IdentityHashMap<>();
        due.stream().filter(Life::isWaiting).forEach(life -> turns.putIfAbsent(life, turns.size()));
        return all().stream()
                .map(life -> life.state(turns.getOrDefault(life, -1)))
                .toList();
    }

    /** Lets go of every behaviour, and takes on others. Of two states of one behaviour the first counts. */
    void replaceAll(World world, List<LifeState> states, IdentityHashMap<Object, Entity> entities) {
        all().forEach(life -> life.behaviour.life = null);
        byClass.clear();
        orderIsStale = true;
        listed = 0;
        detached = 0;
        List<LifeState> first = new ArrayList<>();
        for (LifeState state : states) {
            Entity entity = entities.remove(state.behaviour());
            if (entity != null) {
                attach(world, entity, (Behaviour) state.behaviour());
                first.add(state);
            }
        }
        due.clear();
        first.sort(Comparator.comparingInt(LifeState::startRank));
        for (LifeState state : first) {
            Life life = Objects.requireNonNull(((Behaviour) state.behaviour()).life);
            if (life.resume(state)) {
                due.add(life);
            }
        }
    }

    /** Refuses behaviours whose declared orders contradict each other. */
    static void checkOrder(List<PartType> parts) {
        sort(parts.stream()
                .filter(part -> !part.isComponent())
                .<Class<?>>map(PartType::javaClass)
                .distinct()
                .toList());
    }

    /** Stops every behaviour, in the reverse of the order of updates. */
    void stopAll() {
        List<Life> all = all();
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).stop();
        }
    }

    private List<Group> ordered() {
        if (orderIsStale) {
            List<Class<?>> inUse = byClass.entrySet().stream()
                    .filter(entry -> entry.getValue().attached > 0)
                    .<Class<?>>map(Map.Entry::getKey)
                    .toList();
            ordered = sort(inUse).stream().map(byClass::get).toList();
            orderIsStale = false;
        }
        return ordered;
    }

    private static List<Class<?>> sort(Collection<Class<?>> classes) {
        List<Class<?>> byName =
                classes.stream().sorted(Comparator.comparing(Class::getName)).toList();
        List<Class<?>> declaring =
                byName.stream().filter(type -> !ORDERS.get(type).isEmpty()).toList();
        return new Ordering<Class<?>>(
                        later -> (declaring.contains(later) ? byName : declaring)
                                .stream()
                                        .filter(earlier -> precedes(earlier, later))
                                        .toList(),
                        Class::getSimpleName,
                        "Behaviours must each update after the next, in a cycle: %s. Fix: drop one of their @Order constraints")
                .sort(byName);
    }

    private static boolean precedes(Class<?> earlier, Class<?> later) {
        return earlier != later
                && (ORDERS.get(earlier).stream().anyMatch(order -> names(order.before(), earlier, later))
                        || ORDERS.get(later).stream().anyMatch(order -> names(order.after(), later, earlier)));
    }

    /** A class that names its own base means that base alone, and not its fellow subclasses. */
    private static boolean names(Class<?>[] named, Class<?> by, Class<?> other) {
        return Arrays.stream(named)
                .anyMatch(type -> type.isAssignableFrom(by) ? type == other : type.isAssignableFrom(other));
    }

    private static Class<?> classOf(Behaviour behaviour) {
        return PartType.of(behaviour.getClass()).javaClass();
    }

    /** Waits until half the entries are stale, which keeps removal constant time on average. */
    private void sweep() {
        if (!updating && 2 * detached > listed) {
            listed = 0;
            for (Group group : byClass.values()) {
                group.lives.removeIf(life -> !life.isCurrent());
                listed += group.lives.size();
            }
            due.removeIf(Life::isOver);
            detached = 0;
        }
    }
}

package dev.keel.ecs;

import dev.keel.ecs.HookTable.Entry;
import dev.keel.ecs.HookTable.Kind;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import dev.keel.reflect.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides when hooks are called. What has happened is told afterwards, from a queue: hooks that cause more of it then
 * need no stack, and none runs while a body holds a component that it might write. What is about to go is told
 * beforehand, while it can still be read.
 */
final class Hooks {
    /** Rounds of hooks that set off hooks. A wave down a very deep hierarchy takes one for each level. */
    private static final int MAX_ROUNDS = 1_000_000;

    private static final int MAX_NESTING = 64;

    /** A part of an entity; with no part, the entity itself. */
    private record Subject(Entity entity, @Nullable PartType part) {}

    /** @param author the hook that made this change to its own subject, and so need not hear of it */
    private record News(boolean added, @Nullable Entry author) {}

    final HookTable table;

    private final World world;
    private final Storage storage;
    private final Map<Subject, News> untold = new LinkedHashMap<>();

    /** For each part that is being removed, the hooks that have yet to hear of it. */
    private final Map<Subject, Iterator<Entry>> leaving = new HashMap<>();

    private final Deque<Runnable> postponed = new ArrayDeque<>();
    private @Nullable Subject telling;

    /** Those that have yet to hear that the subject being told of was added. */
    private Iterator<Entry> welcoming = Collections.emptyIterator();

    private @Nullable Entry listener;
    private boolean draining;
    private int nesting;
    private int deferrals;

    Hooks(World world) {
        this.world = world;
        storage = world.storage;
        table = new HookTable(world);
    }

    /** Whether hooks are running, or have news yet to hear. */
    boolean isBusy() {
        return isCalling() || deferrals > 0;
    }

    /** Whether the world is in the middle of a change, of which it is telling the game. */
    boolean isCalling() {
        return draining || nesting > 0;
    }

    void noteSpawned(Entity entity) {
        storage.archetypeOf(entity.index()).parts().forEach(part -> noteAdded(entity, part));
    }

    void noteAdded(Entity entity, PartType part) {
        if (table.watch(part)) {
            untold.put(new Subject(entity, part), new News(true, null));
        }
    }

    /** Notes that a part was replaced, or with null that the entity has a new parent. */
    void noteChanged(Entity entity, @Nullable PartType part) {
        if (table.watch(part, part == null ? Kind.REPARENT : Kind.SET)) {
            Subject subject = new Subject(entity, part);
            untold.merge(
                    subject,
                    new News(false, subject.equals(telling) ? listener : null),
                    (old, fresh) -> old.equals(fresh) ? old : new News(old.added, null));
        }
    }

    void noteRemoved(Entity entity, PartType part) {
        if (!leaving.isEmpty() || !untold.isEmpty()) {
            Subject subject = new Subject(entity, part);
            leaving.remove(subject);
            untold.remove(subject);
        }
    }

    /** Tells all that has been noted, unless some work around this call will. */
    void drain() {
        if ((!untold.isEmpty() || !postponed.isEmpty()) && !isCalling()) {
            draining = true;
            try {
                drainInRounds();
            } finally {
                draining = false;
                telling = null;
            }
            world.mishaps.throwKept();
        }
    }

    private void drainInRounds() {
        boolean mayTell = deferrals == 0 && !storage.isInBody();
        for (int round = 0; !postponed.isEmpty() || (mayTell && !untold.isEmpty()); round++) {
            if (round == MAX_ROUNDS) {
                PartType part = untold.isEmpty() ? null : firstUntold().part;
                untold.clear();
                postponed.clear();
                reportEndless(part == null ? "" : part.toString());
                return;
            }
            for (int left = postponed.size(); left > 0; left--) {
                postponed.remove().run();
            }
            for (int left = untold.size(); mayTell && left > 0 && !untold.isEmpty(); left--) {
                Subject subject = firstUntold();
                tell(subject, Objects.requireNonNull(untold.remove(subject)));
            }
        }
    }

    private Subject firstUntold() {
        return untold.keySet().iterator().next();
    }

    void reportEndless(String where) {
        world.mishaps.report(Problem.error("hooks went on setting each other off, and were stopped")
                .in(where)
                .withFix("have a hook make its change only when there is something to change"));
    }

    private void tell(Subject subject, News news) {
        telling = subject;
        if (news.added) {
            welcoming = table.about(subject.part).iterator();
            tell(subject, Kind.ADD, welcoming, null);
        }
        Kind kind = subject.part == null ? Kind.REPARENT : Kind.SET;
        tell(subject, kind, table.about(subject.part).iterator(), news.author);
    }

    private void tell(Subject subject, Kind kind, Iterator<Entry> audience, @Nullable Entry except) {
        while (audience.hasNext()) {
            Entry entry = audience.next();
            if (entry.kind == kind && !entry.equals(except) && exists(subject)) {
                Entry outer = listener;
                listener = entry;
                entry.call(subject.entity);
                listener = outer;
            }
        }
    }

    void tellDestroy(Entity entity) {
        tell(new Subject(entity, null), Kind.DESTROY, table.about(null).iterator(), null);
    }

    /**
     * Tells the hooks that have not heard it that a part is about to go. Says whether it is still there to be removed,
     * which a hook may have done itself.
     */
    boolean tellRemove(Entity entity, PartType part) {
        if (!table.watch(part)) {
            return true;
        }
        // A hook hears of both a part's coming and its going, or of neither.
        Subject subject = new Subject(entity, part);
        if (subject.equals(telling)) {
            tell(subject, Kind.ADD, welcoming, null);
        }
        News news = untold.remove(subject);
        List<Entry> audience = news != null && news.added ? List.of() : table.about(part);
        Iterator<Entry> rest = leaving.computeIfAbsent(subject, key -> new ArrayList<>(audience).iterator());
        tell(subject, Kind.REMOVE, rest, null);
        if (!exists(subject)) {
            leaving.remove(subject);
        }
        return rest.equals(leaving.get(subject));
    }

    boolean isLeaving(Entity entity, PartType part) {
        return !leaving.isEmpty() && leaving.containsKey(new Subject(entity, part));
    }

    /**
     * Does a removal that calls the game's code. If such code has already led to many inside one another, this one
     * waits for the outermost to end, so that a long chain of them does not overflow the stack.
     */
    void nest(Runnable removal) {
        if (nesting >= MAX_NESTING) {
            postponed.add(() -> nest(removal));
            return;
        }
        nesting++;
        try {
            removal.run();
        } finally {
            nesting--;
        }
        drain();
        if (!isCalling() || storage.isInBody()) {
            world.mishaps.throwKept();
        }
    }

    void defer(Runnable work) {
        deferrals++;
        try {
            work.run();
        } finally {
            deferrals--;
            drain();
        }
    }

    private boolean exists(Subject subject) {
        return world.isAlive(subject.entity)
                && (subject.part == null
                        || storage.archetypeOf(subject.entity.index()).indexOf(subject.part) >= 0);
    }
}

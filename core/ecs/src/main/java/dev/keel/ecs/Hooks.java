package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import dev.keel.reflect.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Calls a world's hooks. What has happened is told afterwards, from a queue, so that hooks which cause more of it need
 * no stack. What is about to go is told beforehand, while it can still be read.
 */
final class Hooks {
    enum Kind {
        ADD,
        SET,
        REMOVE,
        DESTROY,
        REPARENT
    }

    /** Rounds of hooks that set off hooks. A wave down a very deep hierarchy takes one for each level. */
    private static final int MAX_ROUNDS = 1_000_000;

    private static final int MAX_NESTING = 64;

    final class Entry implements Hook {
        private final Kind kind;
        private final @Nullable PartType part;
        private final Consumer<Entity> action;
        private boolean removed;
        private boolean reported;

        private Entry(Kind kind, @Nullable PartType part, Consumer<Entity> action) {
            this.kind = kind;
            this.part = part;
            this.action = action;
        }

        @Override
        public void remove() {
            world.tasks.beforeUse();
            removed = true;
            entries.remove(this);
            byPart.clear();
        }
    }

    /** A part of an entity; with no part, the entity itself. */
    private record Subject(Entity entity, @Nullable PartType part) {}

    /** @param author the hook that made this change to its own subject, and so need not hear of it */
    private record News(boolean added, @Nullable Entry author) {}

    private final World world;
    private final Storage storage;
    private final List<Entry> entries = new ArrayList<>();
    private final IdentityHashMap<@Nullable PartType, List<Entry>> byPart = new IdentityHashMap<>();
    private final Map<Subject, News> untold = new LinkedHashMap<>();

    /** For each part that is being removed, the hooks that have yet to hear of it. */
    private final Map<Subject, Iterator<Entry>> leaving = new HashMap<>();

    private final Deque<Runnable> postponed = new ArrayDeque<>();
    private @Nullable Subject telling;
    private @Nullable Entry listener;
    private boolean draining;
    private int nesting;
    private int deferrals;

    Hooks(World world, Storage storage) {
        this.world = world;
        this.storage = storage;
    }

    Hook add(Kind kind, @Nullable PartType part, Consumer<Entity> action) {
        world.tasks.beforeUse();
        Entry entry = new Entry(kind, part, Objects.requireNonNull(action, "The hook is null"));
        entries.add(entry);
        byPart.clear();
        return entry;
    }

    /** Whether hooks are running, or have news yet to hear. */
    boolean isBusy() {
        return draining || nesting > 0 || deferrals > 0;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Whether any hook is about this part; for null, about whole entities. */
    boolean watch(@Nullable PartType part) {
        return !entries.isEmpty() && !about(part).isEmpty();
    }

    boolean watchAnyOf(Archetype archetype) {
        for (int i = 0; !entries.isEmpty() && i < archetype.parts().size(); i++) {
            if (watch(archetype.parts().get(i))) {
                return true;
            }
        }
        return false;
    }

    void noteSpawned(Entity entity) {
        storage.archetypeOf(entity.index()).parts().forEach(part -> noteAdded(entity, part));
    }

    void noteAdded(Entity entity, PartType part) {
        if (watch(part)) {
            untold.put(new Subject(entity, part), new News(true, null));
        }
    }

    /** Notes that a part was replaced, or with null that the entity has a new parent. */
    void noteChanged(Entity entity, @Nullable PartType part) {
        if (watch(part)) {
            Subject subject = new Subject(entity, part);
            untold.merge(
                    subject,
                    new News(false, subject.equals(telling) ? listener : null),
                    (old, fresh) -> old.equals(fresh) ? old : new News(old.added, null));
        }
    }

    /** Tells all that has been noted, unless some work around this call will. */
    void drain() {
        if ((!untold.isEmpty() || !postponed.isEmpty()) && nesting == 0 && !draining) {
            draining = true;
            try {
                drainInRounds();
            } finally {
                draining = false;
                telling = null;
            }
        }
    }

    private void drainInRounds() {
        for (int round = 0; !postponed.isEmpty() || (deferrals == 0 && !untold.isEmpty()); round++) {
            if (round == MAX_ROUNDS) {
                abandon();
                return;
            }
            for (int left = postponed.size(); left > 0; left--) {
                postponed.remove().run();
            }
            for (int left = untold.size(); left > 0 && deferrals == 0 && !untold.isEmpty(); left--) {
                Subject subject = untold.keySet().iterator().next();
                tell(subject, Objects.requireNonNull(untold.remove(subject)));
            }
        }
    }

    private void abandon() {
        PartType part = untold.isEmpty() ? null : untold.keySet().iterator().next().part;
        untold.clear();
        postponed.clear();
        world.report(
                Problem.error("hooks went on setting each other off, and were stopped after " + MAX_ROUNDS + " rounds")
                        .in(part == null ? "" : part.toString())
                        .withFix("have a hook make its change only when there is something to change"));
    }

    private void tell(Subject subject, News news) {
        telling = subject;
        if (news.added) {
            tell(subject, Kind.ADD, null);
        }
        tell(subject, subject.part == null ? Kind.REPARENT : Kind.SET, news.author);
    }

    private void tell(Subject subject, Kind kind, @Nullable Entry except) {
        for (Entry entry : about(subject.part)) {
            if (entry.kind == kind && !entry.equals(except) && exists(subject)) {
                call(entry, subject.entity);
            }
        }
    }

    void tellDestroy(Entity entity) {
        if (watch(null)) {
            tell(new Subject(entity, null), Kind.DESTROY, null);
        }
    }

    /**
     * Tells the hooks that have not heard it that a part is about to go. Says whether it is still there to be removed,
     * which a hook may have done itself.
     */
    boolean tellRemove(Entity entity, PartType part) {
        if (!watch(part)) {
            return true;
        }
        Subject subject = new Subject(entity, part);
        News news = untold.remove(subject);
        // Hooks that never heard of its coming do not hear of its going.
        List<Entry> audience = news != null && news.added && !leaving.containsKey(subject) ? List.of() : about(part);
        Iterator<Entry> rest = leaving.computeIfAbsent(subject, key -> new ArrayList<>(audience).iterator());
        while (rest.hasNext()) {
            Entry entry = rest.next();
            if (entry.kind == Kind.REMOVE) {
                call(entry, entity);
            }
        }
        if (!exists(subject)) {
            leaving.remove(subject);
        }
        return rest.equals(leaving.get(subject));
    }

    boolean isLeaving(Entity entity, PartType part) {
        return !leaving.isEmpty() && leaving.containsKey(new Subject(entity, part));
    }

    void noteRemoved(Entity entity, PartType part) {
        if (!leaving.isEmpty() || !untold.isEmpty()) {
            Subject subject = new Subject(entity, part);
            leaving.remove(subject);
            untold.remove(subject);
        }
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

    private List<Entry> about(@Nullable PartType part) {
        List<Entry> found = byPart.get(part);
        if (found == null) {
            found = entries.stream()
                    .filter(entry -> entry.part == null ? part == null : part != null && part.isA(entry.part))
                    .toList();
            byPart.put(part, found);
        }
        return found;
    }

    private void call(Entry entry, Entity entity) {
        if (entry.removed) {
            return;
        }
        Entry outer = listener;
        listener = entry;
        try {
            entry.action.accept(entity);
        } catch (Throwable thrown) {
            String what = "the " + entry.kind.name().toLowerCase(Locale.ROOT) + " hook";
            Problem problem = Mishaps.describe(what, thrown, "", entry.action);
            if (!entry.reported) {
                entry.reported = true;
                world.report(problem.in(Mishaps.label(world, entity) + (entry.part == null ? "" : "/" + entry.part)));
            }
        } finally {
            listener = outer;
        }
    }
}

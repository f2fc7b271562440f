package dev.keel.ecs;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.PartType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The hooks that a world has, oldest first, by the part that they are about. Null stands for whole entities. */
final class HookTable {
    enum Kind {
        ADD,
        SET,
        REMOVE,
        DESTROY,
        REPARENT
    }

    final class Entry implements Hook {
        final Kind kind;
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

        void call(Entity entity) {
            if (removed) {
                return;
            }
            try {
                action.accept(entity);
            } catch (Throwable thrown) {
                if (!world.mishaps.passesOn(thrown) && !reported) {
                    reported = true;
                    String what = "the " + kind.name().toLowerCase(Locale.ROOT) + " hook";
                    world.mishaps.report(Mishaps.describe(what, thrown, "", action)
                            .in(world.mishaps.label(entity) + (part == null ? "" : "/" + part)));
                }
            }
        }
    }

    private final World world;
    private final List<Entry> entries = new ArrayList<>();
    private final IdentityHashMap<@Nullable PartType, List<Entry>> byPart = new IdentityHashMap<>();

    HookTable(World world) {
        this.world = world;
    }

    Hook add(Kind kind, @Nullable PartType part, Consumer<Entity> action) {
        world.tasks.beforeUse();
        Entry entry = new Entry(kind, part, Objects.requireNonNull(action, "The hook is null"));
        entries.add(entry);
        byPart.clear();
        return entry;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    boolean watch(@Nullable PartType part) {
        return !entries.isEmpty() && !about(part).isEmpty();
    }

    boolean watch(@Nullable PartType part, Kind kind) {
        List<Entry> found = entries.isEmpty() ? List.of() : about(part);
        for (int i = 0; i < found.size(); i++) {
            if (found.get(i).kind == kind) {
                return true;
            }
        }
        return false;
    }

    boolean watchAnyOf(Archetype archetype) {
        for (int i = 0; !entries.isEmpty() && i < archetype.parts().size(); i++) {
            if (watch(archetype.parts().get(i))) {
                return true;
            }
        }
        return false;
    }

    List<Entry> about(@Nullable PartType part) {
        List<Entry> found = byPart.get(part);
        if (found == null) {
            found = entries.stream()
                    .filter(entry -> entry.part == null ? part == null : part != null && part.isA(entry.part))
                    .toList();
            byPart.put(part, found);
        }
        return found;
    }
}

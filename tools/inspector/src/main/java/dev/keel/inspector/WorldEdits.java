package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Edits a world as it is, running or not, with no file. Undoing changes back only what the edit changed. An object that
 * was deleted comes back as a new {@link Entity}, to which every reflected reference is turned.
 */
public final class WorldEdits extends Edits {
    private final Map<Entity, Entity> successors = new HashMap<>();

    /** Edits a running game in place. No file changes. */
    public WorldEdits(World world) {
        super(world);
    }

    @Override
    Supplier<Entity> handle(Entity entity) {
        return () -> latest(entity);
    }

    private Entity latest(Entity entity) {
        Entity latest = entity;
        // A snapshot may have brought an earlier one back.
        while (!world().isAlive(latest) && successors.containsKey(latest)) {
            latest = requireNonNull(successors.get(latest));
        }
        return latest;
    }

    @Override
    boolean shows(Property property) {
        return true;
    }

    /** The world refuses with exceptions of its own, whose messages are written for users. */
    private void attempt(Runnable change) {
        try {
            change.run();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new PathException(String.valueOf(e.getMessage()));
        }
    }

    private void performOn(Entity entity, Consumer<Entity> undo, Consumer<Entity> redo) {
        attempt(() -> perform(Action.of(() -> ifAlive(entity, undo), () -> ifAlive(entity, redo))));
    }

    private void ifAlive(Entity entity, Consumer<Entity> change) {
        if (world().isAlive(latest(entity))) {
            change.accept(latest(entity));
        }
    }

    @Override
    void addPart(List<Entity> entities, Type<?> part) {
        for (Entity entity : entities) {
            List<Class<?>> had = world().partClasses(entity);
            attempt(() -> world().set(entity, part.create()));
            List<Class<?>> gained = world().partClasses(entity).stream()
                    .filter(each -> !had.contains(each))
                    .toList();
            Shelf shelf = new Shelf(gained);
            note(Action.of(() -> ifAlive(entity, shelf::take), () -> ifAlive(entity, shelf::giveBack)));
        }
    }

    @Override
    void removePart(List<Entity> entities, Type<?> part) {
        for (Entity entity : entities) {
            Shelf shelf = new Shelf(List.of(part.javaClass()));
            performOn(entity, shelf::giveBack, shelf::take);
        }
    }

    /** Parts while they are off their entity. A behaviour stays the same object, so references to it hold. */
    private final class Shelf {
        private final List<Class<?>> classes;
        private final Deque<Object> parts = new ArrayDeque<>();

        Shelf(List<Class<?>> classes) {
            this.classes = classes;
        }

        void take(Entity entity) {
            List<Object> left = world().parts(entity).stream()
                    .filter(part -> classes.stream().anyMatch(each -> each.isInstance(part)))
                    .collect(Collectors.toCollection(ArrayList::new));
            while (!left.isEmpty()) {
                // Those that require go before those that are required.
                Object part = left.stream()
                        .filter(each ->
                                left.stream().noneMatch(other -> Holders.requires(other.getClass(), each.getClass())))
                        .findFirst()
                        .orElse(left.get(0));
                world().remove(
                                entity,
                                Type.findOfValue(part)
                                        .<Class<?>>map(Type::javaClass)
                                        .orElse(part.getClass()));
                left.remove(part);
                parts.push(part);
            }
        }

        void giveBack(Entity entity) {
            while (!parts.isEmpty()) {
                Object part = parts.pop();
                world().set(entity, Family.redirect(part, world(), WorldEdits.this::latest));
            }
        }
    }

    @Override
    Entity add(@Nullable Entity parent, String name, @Nullable Asset prefab) {
        Entity entity;
        if (prefab == null) {
            entity = world().spawn(new Transform());
            world().setParent(entity, parent);
        } else {
            entity = Scenes.of(world()).prefab(prefab.path()).spawnUnder(parent);
        }
        world().setName(entity, name);
        noteAdded(List.of(entity));
        return entity;
    }

    @Override
    List<Entity> copy(List<Entity> entities) {
        Map<Entity, Entity> copies = new Family(world(), entities).spawnCopies();
        List<Entity> roots = entities.stream()
                .map(entity -> requireNonNull(copies.get(entity)))
                .toList();
        noteAdded(roots);
        return roots;
    }

    private void noteAdded(List<Entity> entities) {
        Grave grave = new Grave(entities);
        note(Action.of(grave::fill, grave::empty));
    }

    @Override
    void remove(List<Entity> entities) {
        if (!entities.isEmpty()) {
            Grave grave = new Grave(entities);
            perform(Action.of(grave::empty, grave::fill));
        }
    }

    /** Objects while they are deleted. */
    private final class Grave {
        private final List<Entity> roots;
        private @Nullable Family family;

        Grave(List<Entity> roots) {
            this.roots = roots;
        }

        void fill() {
            family = new Family(
                    world(),
                    roots.stream()
                            .map(WorldEdits.this::latest)
                            .filter(world()::isAlive)
                            .toList());
            family.destroy();
        }

        void empty() {
            requireNonNull(family).revive(successors::put, WorldEdits.this::latest);
            family = null;
        }
    }

    @Override
    void name(Entity entity, String name) {
        String old = world().name(entity);
        performOn(entity, now -> world().setName(now, old), now -> world().setName(now, name));
    }

    @Override
    List<Entity> move(List<Entity> entities, @Nullable Entity parent) {
        for (Entity entity : entities) {
            Seat old = Seat.of(world(), entity);
            performOn(
                    entity,
                    now -> old.take(world(), now, this::latest),
                    now -> world().setParent(now, parent == null ? null : latest(parent)));
        }
        return entities;
    }

    @Override
    void enable(List<Entity> entities, boolean enabled) {
        entities.stream()
                .flatMap(root -> Lineage.tree(world(), root).stream())
                .filter(entity -> world().isEnabled(entity) != enabled)
                .distinct()
                .toList()
                .forEach(entity -> performOn(
                        entity, now -> world().setEnabled(now, !enabled), now -> world().setEnabled(now, enabled)));
    }
}

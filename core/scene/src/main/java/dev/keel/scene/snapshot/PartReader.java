package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Binder;
import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Losses;
import dev.keel.data.internal.binary.Saved;
import dev.keel.data.internal.binary.Shape;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.internal.image.Group;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.reflect.Type;
import dev.keel.scene.ScenePaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads parts one by one, and gathers the loose ones: those that an entity gets beyond what its group has. */
final class PartReader {
    static final int NO_ENTITY = -1;

    /** A part whose class is known. A behaviour exists from here on, though with its defaults. */
    record Planned(
            int entity,
            Type<?> type,
            Saved migrated,
            @Nullable Behaviour behaviour) {}

    private final Binder binder;
    private final StandInResolver references;
    private final Losses losses;
    private final Leftovers leftovers;
    private final IntFunction<Entity> entities;
    private final List<Planned> loose = new ArrayList<>();
    private final List<Object> justAdded = new ArrayList<>();
    private final Map<Entity, List<Object>> more = new LinkedHashMap<>();
    private int current = NO_ENTITY;

    PartReader(
            Catalog catalog,
            StandInResolver references,
            Losses losses,
            Leftovers leftovers,
            IntFunction<Entity> entities) {
        binder = new Binder(catalog, references, losses, this::added);
        this.references = references;
        this.losses = losses;
        this.leftovers = leftovers;
        this.entities = entities;
    }

    Binder binder() {
        return binder;
    }

    /** The entity whose values are being read. */
    int current() {
        return current;
    }

    void enter(int entity) {
        if (!justAdded.isEmpty()) {
            justAdded.forEach(this::give);
            justAdded.clear();
        }
        current = entity;
    }

    private void added(Object part) {
        if (current == NO_ENTITY) {
            throw new IllegalStateException("a singleton has no entity to add a part to");
        }
        justAdded.add(PartType.ofValue(part).detach(part));
    }

    private void give(Object part) {
        more.computeIfAbsent(entities.apply(current), unused -> new ArrayList<>())
                .add(part);
    }

    @Nullable
    Type<?> typeOf(Shape shape) {
        return binder.typeOf(shape, PartReader::isPart).orElse(null);
    }

    private static boolean isPart(Type<?> type) {
        return !type.isAbstract() && ScenePaths.isPartOrBase(type);
    }

    /** Null if a migration discards the part, or if it has no class and is kept as it is. */
    @Nullable
    Planned plan(int entity, Saved saved) {
        enter(entity);
        Saved migrated = binder.migrate(saved);
        if (migrated == null) {
            return null;
        }
        Type<?> type = typeOf(migrated.shape());
        if (type == null) {
            // It is kept unmigrated, so the migrations will add their parts when its class is back.
            justAdded.clear();
            leftovers.keep(entities.apply(entity), saved);
            Leftovers.warnOfKept(losses, migrated.shape());
            return null;
        }
        Behaviour behaviour = type.isComponent() ? null : (Behaviour) binder.blank(type);
        if (behaviour != null) {
            references.addBehaviour(entities.apply(entity), saved.shape().qualifiedName(), behaviour);
        }
        return new Planned(entity, type, migrated, behaviour);
    }

    /** The value, ready to be stored. */
    Object bind(Planned planned) {
        enter(planned.entity());
        if (planned.behaviour() != null) {
            binder.fill(planned.behaviour(), planned.migrated());
            return planned.behaviour();
        }
        Object value = binder.create(planned.migrated(), planned.type());
        return PartType.ofValue(value).detach(value);
    }

    void addLoose(Planned planned) {
        loose.add(planned);
    }

    /** The loose parts and those that migrations added, without any of a class that its entity has already. */
    Map<Entity, List<Object>> bindLoose(List<Group> groups) {
        loose.forEach(planned -> give(bind(planned)));
        enter(NO_ENTITY);
        for (int g = 0; g < groups.size() && !more.isEmpty(); g++) {
            for (int entity : groups.get(g).entities()) {
                List<Object> parts = more.get(entities.apply(entity));
                if (parts != null) {
                    enter(entity);
                    Set<PartType> present = new HashSet<>(groups.get(g).parts().keySet());
                    parts.removeIf(part -> isSecond(PartType.ofValue(part), present));
                }
            }
        }
        return more;
    }

    private boolean isSecond(PartType part, Set<PartType> present) {
        boolean second = !present.add(part);
        if (second) {
            losses.add(
                    part.toString(),
                    "two saved parts are now of this one class, and one is dropped",
                    "write a Migration");
        }
        return second;
    }
}

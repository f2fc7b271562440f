package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Template;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Puts a {@link Blueprint} into a world once: all of it, or with an error none of it. */
final class Creation {
    /**
     * The parts of a prefab's object that are the same in every instance of one scene.
     *
     * @param isWhole whether the object has no others
     */
    record Start(int scene, Template template, boolean isWhole) {}

    private static final Object[] NO_PARTS = {};

    private final World world;
    private final Blueprint blueprint;
    private final Entity[] entities;

    /** The parts of each item, while some are still to be read. */
    private final Object[][] parts;

    private final Provenance provenance = new Provenance();
    private @Nullable LateReader lateReader;
    private boolean replaces;
    private RandomGenerator random;

    /** @param scene the number of the scene that the entities will belong to */
    Creation(World world, Blueprint blueprint, int scene) {
        this(world, blueprint, scene, new Entity[blueprint.items.size()]);
    }

    /** For a blueprint that is in the world already, as these entities, of which any may be null. */
    Creation(World world, Blueprint blueprint, int scene, Entity[] entities) {
        this.world = world;
        this.blueprint = blueprint;
        this.entities = entities;
        random = world.random();
        parts = new Object[blueprint.readsAtCreation ? entities.length : 0][];
        provenance.scene = scene;
        provenance.file = blueprint.file;
        provenance.spawned = blueprint.isPrefab();
    }

    /**
     * Creates a scene. The caller defers hooks, until it has set the singletons.
     *
     * @param stage what the file's keys are laid over, or null for the defaults
     * @param kept the world's singletons, by class, that the file's values are laid over
     * @param replaces whether the scenes that are there are about to go
     * @param makeRoom runs once nothing can fail any more
     * @return the singletons, the stage first, for the caller to set
     */
    List<Object> scene(@Nullable Stage stage, Map<Class<?>, Object> kept, boolean replaces, Runnable makeRoom) {
        this.replaces = replaces;
        List<Object> singletons = new ArrayList<>();
        create(null, new Object[0], () -> singletons.addAll(reader().singletons(stage, kept)), makeRoom);
        return singletons;
    }

    /** Creates a prefab, whose root gets the given parts in place of its own of the same classes. */
    Entity prefab(@Nullable Entity parent, Object[] rootParts) {
        world.deferHooks(() -> create(parent, rootParts, () -> {}, () -> {}));
        return entities[0];
    }

    /** Creates the objects that a new version has gained, parents first. Their parents must be there. */
    void add(List<BakedObject> items) {
        items.forEach(item -> entities[item.position] = begin(item));
        readParts(items, NO_PARTS, () -> {});
        items.forEach(this::fill);
        Set<BakedObject> added = Set.copyOf(items);
        blueprint.owned.stream()
                .filter(item -> added.contains(item) && (item.owner == null || isThere(item.owner)))
                .forEach(this::giveOwner);
        items.forEach(item -> place(item, null));
        blueprint.attached.stream()
                .filter(attachment -> added.contains(attachment.link().from()))
                .forEach(this::attach);
    }

    boolean isThere(BakedObject item) {
        return item.position >= 0 && entities[item.position] != null && world.isAlive(entities[item.position]);
    }

    /** A part as a creation with this source of chance would make it. */
    @Nullable
    Object part(BakedObject item, PartPlan plan, RandomGenerator chance) {
        drawFrom(chance);
        return reader().read(item, plan, null);
    }

    /** The same for the singletons, over their defaults. */
    List<Object> singletons(RandomGenerator chance) {
        drawFrom(chance);
        return reader().singletons(null, Map.of());
    }

    private void drawFrom(RandomGenerator chance) {
        random = chance;
        lateReader = null;
    }

    private Entity begin(BakedObject item) {
        return provenance.spawned ? startOf(item).template.spawn(world) : world.spawn();
    }

    /** Creates many instances at once, if the prefab is one object that is the same every time. Otherwise null. */
    @Nullable
    List<Entity> alike(int count) {
        BakedObject item = blueprint.items.get(0);
        if (entities.length > 1
                || !blueprint.owned.isEmpty()
                || !blueprint.attached.isEmpty()
                || !startOf(item).isWhole) {
            return null;
        }
        List<Entity> made = startOf(item).template.spawnMany(world, count);
        if (item.traits.name() != null || !item.enabled) {
            for (Entity entity : made) {
                entities[0] = entity;
                place(item, null);
            }
        }
        return made;
    }

    private Start startOf(BakedObject item) {
        Start start = item.start;
        if (start == null || start.scene != provenance.scene) {
            List<Object> same = new ArrayList<>(List.of(provenanceOf(item)));
            Arrays.stream(item.parts).filter(this::isInStart).forEach(same::add);
            start = new Start(provenance.scene, new Template(same.toArray()), same.size() > item.parts.length);
            item.start = start;
        }
        return start;
    }

    private boolean isInStart(Object part) {
        return provenance.spawned && !(part instanceof PartPlan) && Template.accepts(part.getClass());
    }

    Entity entityOf(BakedObject item) {
        return entities[item.position];
    }

    private void create(@Nullable Entity parent, Object[] rootParts, Runnable readMore, Runnable makeRoom) {
        try {
            if (blueprint.readsAtCreation) {
                // Every entity exists before any value is read: a value may name one further down.
                Arrays.setAll(entities, i -> begin(blueprint.items.get(i)));
                readParts(blueprint.items, rootParts, readMore);
                makeRoom.run();
                forEachPlaced(this::fill, parent);
            } else {
                makeRoom.run();
                forEachPlaced(item -> spawn(item, rootParts), parent);
                readMore.run();
            }
            blueprint.attached.forEach(this::attach);
        } catch (RuntimeException e) {
            for (Entity entity : entities) {
                if (entity != null && world.isAlive(entity)) {
                    world.destroy(entity);
                }
            }
            throw e;
        }
    }

    private void forEachPlaced(Consumer<BakedObject> giveParts, @Nullable Entity parent) {
        if (blueprint.owned.isEmpty()) {
            for (BakedObject item : blueprint.items) {
                giveParts.accept(item);
                place(item, parent);
            }
            return;
        }
        // Owners before parents, or a parent would be held to what is required of the owner.
        blueprint.items.forEach(giveParts);
        blueprint.owned.forEach(this::giveOwner);
        blueprint.items.forEach(item -> place(item, parent));
    }

    private void spawn(BakedObject item, Object[] rootParts) {
        Object[] given = item.position == 0 ? rootParts : NO_PARTS;
        // Several parts may require each other, and so must come together.
        if (provenance.spawned && given.length <= 1 && startOf(item).isWhole) {
            entities[item.position] = startOf(item).template.spawn(world);
            for (Object part : given) {
                world.set(entityOf(item), part);
            }
            return;
        }
        Object[] own = partsOf(item, rootParts);
        Object[] all = Arrays.copyOf(own, own.length + 1);
        all[own.length] = provenanceOf(item);
        entities[item.position] = world.spawn(all);
    }

    private void fill(BakedObject item) {
        Object[] own = parts[item.position];
        for (int i = 0; i < own.length; i++) {
            boolean isThere = i < item.parts.length && own[i] == item.parts[i] && isInStart(own[i]);
            // One that is still a plan was drawn as null.
            if (!isThere && !(own[i] instanceof PartPlan)) {
                world.set(entityOf(item), own[i]);
            }
        }
        if (!provenance.spawned) {
            world.set(entityOf(item), provenanceOf(item));
        }
    }

    private void giveOwner(BakedObject item) {
        if (item.outsideOwner == null) {
            world.setOwner(entityOf(item), item.owner == null ? null : entityOf(item.owner));
        } else {
            world.find(item.outsideOwner.toString()).ifPresent(owner -> world.setOwner(entityOf(item), owner));
        }
    }

    private void attach(Blueprint.Attachment attachment) {
        Entity entity = entityOf(attachment.link().from());
        BakedObject target = attachment.link().target(unused -> {});
        Optional<Entity> parent = attachment.link().leadsOutside()
                ? world.find(attachment.link().address().toString())
                : Optional.ofNullable(target).filter(this::isThere).map(this::entityOf);
        try {
            parent.ifPresent(found -> {
                world.setOwner(entity, world.owner(entity));
                world.setParent(entity, found);
            });
        } catch (IllegalArgumentException ring) {
            attachment
                    .problems()
                    .accept(Problem.warning("this parent is ignored: the object would be its own ancestor"));
        }
    }

    private Object[] partsOf(BakedObject item, Object[] rootParts) {
        if (item.position > 0 || rootParts.length == 0) {
            return item.parts;
        }
        List<Object> all = new ArrayList<>(Arrays.asList(item.parts));
        for (Object given : rootParts) {
            int at = 0;
            while (at < item.parts.length && classOf(item.parts[at]) != classOf(given)) {
                at++;
            }
            if (at < item.parts.length) {
                all.set(at, given);
            } else {
                all.add(given);
            }
        }
        return all.toArray();
    }

    private static Class<?> classOf(Object part) {
        return part instanceof PartPlan plan
                ? requireNonNull(plan.type()).javaClass()
                : Type.findOfValue(part).<Class<?>>map(Type::javaClass).orElse(part.getClass());
    }

    private Provenance provenanceOf(BakedObject item) {
        provenance.position = item.position;
        provenance.prefab = item.traits.prefab();
        return provenance;
    }

    private void place(BakedObject item, @Nullable Entity outerParent) {
        Entity entity = entityOf(item);
        Entity parent = requireNonNull(item.parent).isTop() ? outerParent : entityOf(item.parent);
        if (parent != null) {
            world.setParent(entity, parent);
        }
        if (item.traits.name() != null) {
            world.setName(entity, item.traits.name());
        }
        if (!item.enabled) {
            world.setEnabled(entity, false);
        }
        world.markLoaded(entity);
    }

    private void readParts(List<BakedObject> items, Object[] rootParts, Runnable readMore) {
        List<Runnable> reads = new ArrayList<>();
        for (BakedObject item : items) {
            Object[] own = partsOf(item, rootParts).clone();
            parts[item.position] = own;
            for (int i = 0; i < own.length; i++) {
                if (own[i] instanceof PartPlan plan) {
                    // A behaviour is made first and filled later, so that two can refer to each other.
                    Type<?> type = requireNonNull(plan.type());
                    Object start = type.isComponent() ? null : type.create();
                    int slot = i;
                    own[slot] = start == null ? plan : start;
                    reads.add(() -> own[slot] = Objects.requireNonNullElse(reader().read(item, plan, start), plan));
                }
            }
        }
        reads.forEach(Runnable::run);
        readMore.run();
        if (lateReader != null) {
            lateReader.throwIfErrors();
        }
    }

    private LateReader reader() {
        if (lateReader == null) {
            lateReader = new LateReader(world, blueprint, this, random);
        }
        return lateReader;
    }

    /** Those that an item is about to get, as far as they have been made. */
    List<Object> partsToCome(BakedObject item) {
        return item.position < 0 || parts.length == 0 || parts[item.position] == null
                ? List.of()
                : Arrays.asList(parts[item.position]);
    }

    /** Whether an entity that is in the world now will still be when this is done. */
    boolean stays(Entity entity) {
        return !replaces || !world.has(entity, Provenance.class) || world.read(entity, Provenance.class).scene == 0;
    }
}

package dev.keel.scene;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Phase;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every entity's pose in world space, worked out again only where something changed. It is refreshed at the end of each
 * tick, at the start of each frame, and on demand; then it gives just what {@link Transforms#inWorld} gives.
 *
 * <pre>{@code
 * World world = new World();
 * WorldTransforms transforms = WorldTransforms.of(world);
 * Entity cart = world.spawn(Transform.at(10, 0, 0));
 * Entity wheel = world.spawn(Transform.at(1, 0, 0));
 * world.setParent(wheel, cart);
 * world.step(1);
 * assert transforms.pose(wheel, new Transform()).position.x == 11;
 * }</pre>
 */
public final class WorldTransforms {
    /** Tells one reader which entities have moved. It costs nothing to keep, and needs no closing. */
    public final class Moves {
        private long seen;

        private Moves() {}

        /**
         * Refreshes, and gives the living entities whose pose is new or has changed since the last call, by index. The
         * first call gives all that have a transform or hang from one.
         */
        public List<Entity> take() {
            refresh();
            List<Entity> moved = tree.movedSince(seen);
            seen = tree.moves();
            return moved;
        }
    }

    private final World world;
    private final PoseTree tree;
    private final Query withTransform;
    private final Query changed;
    private final Query changedIgnoring;
    private final Query published;

    /** Those whose {@link WorldTransform} is out of date. */
    private final Set<Entity> unpublished = new LinkedHashSet<>();

    private final Transform scratch = new Transform();
    private @Nullable Entity publishing;

    private WorldTransforms(World world) {
        this.world = world;
        tree = new PoseTree(world);
        withTransform = world.query().includeDisabled().with(Transform.class);
        changed = withTransform.changed(Transform.class);
        changedIgnoring = withTransform.with(IgnoreParent.class).changed(IgnoreParent.class);
        published = world.query().includeDisabled().with(WorldTransform.class);
    }

    /** The world's one cache. The first call makes it, and adds the systems that refresh it. */
    public static WorldTransforms of(World world) {
        return world.findSingleton(WorldTransforms.class).orElseGet(() -> new WorldTransforms(world).install());
    }

    private WorldTransforms install() {
        world.install(new Upkeep());
        return this;
    }

    /** A module, because that is who hears of a restore: hooks do not. */
    private final class Upkeep implements EngineModule {
        @Override
        public void start(World world) {
            world.addSystem("transforms", Phase.LATE, (unused, dt) -> refresh())
                    .on(null)
                    .last();
            world.addSystem("transforms.render", Phase.RENDER, (unused, dt) -> refresh())
                    .first();
            world.onRemove(Transform.class, tree::noteNoLocal);
            world.onRemove(IgnoreParent.class, tree::noteReparented);
            world.onReparent(tree::noteReparented);
            world.onDestroy(tree::forget);
            world.onSet(WorldTransform.class, entity -> {
                if (!entity.equals(publishing)) {
                    unpublished.add(entity);
                }
            });
            world.setSingleton(WorldTransforms.this);
            refreshAll();
        }

        @Override
        public void restored(World world) {
            // Even those with no pose: an entity may be back from the dead, and readers remember where it was.
            world.query().includeDisabled().forEach((Entity entity) -> tree.noteReparented(entity));
            refreshAll();
        }
    }

    private void refreshAll() {
        tree.findLostLocals();
        published.forEach((Entity entity) -> unpublished.add(entity));
        refresh();
    }

    /** Catches up with every change so far. It compares all the transforms of a chunk in which one was written. */
    public void refresh() {
        changed.forEach((Entity entity, @In Transform local) -> tree.noteLocal(entity, local));
        changedIgnoring.forEach((Entity entity) -> tree.noteReparented(entity));
        // Hooks miss a removal if a refresh came in the middle of it, or before they had heard of the transform.
        if (tree.localCount() > withTransform.count()) {
            tree.findLostLocals();
        }
        boolean anyToPublish = published.count() > 0;
        tree.propagate(entity -> {
            if (anyToPublish && world.has(entity, WorldTransform.class)) {
                unpublished.add(entity);
            }
        });
        if (publishing == null && !unpublished.isEmpty()) {
            publish();
        }
    }

    /** The game's hooks hear of each write. What they move in turn waits for the next refresh. */
    private void publish() {
        Deque<Entity> due = new ArrayDeque<>(unpublished);
        unpublished.clear();
        try {
            for (; !due.isEmpty(); due.remove()) {
                publishing = due.element();
                if (world.isAlive(publishing) && world.has(publishing, WorldTransform.class)) {
                    world.set(publishing, componentOf(pose(publishing, scratch)));
                }
            }
        } finally {
            publishing = null;
            unpublished.addAll(due);
        }
    }

    private static WorldTransform componentOf(Transform pose) {
        WorldTransform component = new WorldTransform();
        component.position.set(pose.position);
        component.rotation.set(pose.rotation);
        component.scale.set(pose.scale);
        return component;
    }

    /** Puts into {@code dest} an entity's pose as of the last refresh; or, if it is newer than that, as it is now. */
    public Transform pose(Entity entity, Transform dest) {
        return world.isAlive(entity) && tree.get(entity, dest) ? dest : Transforms.inWorld(world, entity, dest);
    }

    /** A new reader of which entities move. */
    public Moves moves() {
        return new Moves();
    }

    /** How many poses have been worked out so far: the work that the game's changes have caused. */
    public long computed() {
        return tree.computed();
    }
}

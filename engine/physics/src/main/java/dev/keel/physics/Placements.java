package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Hook;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.scene.WorldTransform;
import dev.keel.scene.WorldTransforms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells which bodies may have moved, and to where. {@link WorldTransforms} costs time for all that moves, body or not, so
 * it is used only from the first time that a body's own transform is not its pose, or the game reads world poses.
 */
final class Placements {
    private final World world;
    private final Query rewritten;
    private final Query withoutTransform;
    private final Query published;
    private final Hook onReparent;
    private final Transform pose = new Transform();
    private WorldTransforms.@Nullable Moves moves;
    private boolean anyNested;

    Placements(World world) {
        this.world = world;
        Query bodies = world.query().with(RigidBody.class);
        rewritten = bodies.changed(Transform.class);
        withoutTransform = bodies.without(Transform.class);
        published = world.query().with(WorldTransform.class);
        onReparent =
                world.onReparent(entity -> anyNested |= world.isAlive(entity) && world.has(entity, RigidBody.class));
    }

    /** Must hear of each body before its pose is asked for. */
    void watch(Entity body) {
        anyNested = anyNested || world.parent(body) != null;
    }

    /** By index, and among others, the bodies that have moved since the last call. */
    List<Entity> takeMoved() {
        if (moves == null && (anyNested || withoutTransform.count() > 0 || published.count() > 0)) {
            moves = WorldTransforms.of(world).moves();
        }
        if (moves != null) {
            return moves.take();
        }
        List<Entity> moved = new ArrayList<>();
        rewritten.forEach((Entity entity) -> moved.add(entity));
        moved.sort(Comparator.comparingInt(Entity::index));
        return moved;
    }

    /** As {@link #takeMoved}, when the only transforms written since are those at these indexes, which are left out. */
    List<Entity> takeCarried(BitSet written) {
        if (moves == null) {
            rewritten.forEachBatch(unused -> {});
            return List.of();
        }
        return moves.take().stream()
                .filter(entity -> !written.get(entity.index()))
                .toList();
    }

    /** Good until the next call. */
    Transform poseOf(Entity body) {
        return moves == null
                ? Transforms.inWorld(world, body, pose)
                : WorldTransforms.of(world).pose(body, pose);
    }

    void close() {
        onReparent.remove();
    }
}

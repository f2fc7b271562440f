package dev.keel.render.internal.frame;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.scene.WorldTransforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where objects are drawn, in world space. Frames fall between ticks, so they show a blend of the poses before and after
 * the latest one. What stands still costs nothing.
 */
public final class Poses {
    private final World world;
    private final WorldTransforms transforms;
    private final WorldTransforms.Moves moves;
    private final Transform shown = new Transform();
    private final List<Track> moving = new ArrayList<>();
    private final List<Entity> moved = new ArrayList<>();
    private @Nullable Track[] tracks = new Track[64];
    private float alpha = 1;

    private static final class Track {
        final Entity entity;
        final Transform before = new Transform();
        final Transform after = new Transform();

        /** Whether it is in the list of those that the next frame must place. */
        boolean listed;

        boolean blends;

        Track(Entity entity) {
            this.entity = entity;
        }
    }

    Poses(World world) {
        this.world = world;
        transforms = WorldTransforms.of(world);
        moves = transforms.moves();
    }

    /**
     * The result is overwritten by the next call. It may not be finite, but its rotation has unit length. An object that
     * has not been asked about before is shown where it is.
     */
    public Transform of(Entity entity) {
        Track track = trackOf(entity);
        if (track == null) {
            track = begin(entity);
        }
        if (track.blends) {
            track.before.position.lerp(track.after.position, alpha, shown.position);
            track.before.scale.lerp(track.after.scale, alpha, shown.scale);
            track.before.rotation.nlerp(track.after.rotation, alpha, shown.rotation);
        } else {
            copy(track.after, shown);
        }
        return shown;
    }

    /** Those among the objects asked about so far that this frame shows elsewhere than the last did. All are alive. */
    public List<Entity> moved() {
        return moved;
    }

    /** Makes the present poses those that the coming tick starts from. */
    public void beforeTick() {
        takeMoves();
        moving.forEach(track -> track.blends = false);
    }

    /** Begins a frame that is part of the way, from 0 to 1, through the latest tick. */
    public void show(float alpha) {
        this.alpha = alpha;
        takeMoves();
        moved.clear();
        moving.removeIf(track -> {
            boolean alive = world.isAlive(track.entity);
            if (alive) {
                moved.add(track.entity);
            }
            track.blends &= alive && alpha < 1;
            track.listed = track.blends;
            return !track.listed;
        });
    }

    private void takeMoves() {
        for (Entity entity : moves.take()) {
            Track track = trackOf(entity);
            if (track != null) {
                if (!track.blends) {
                    copy(track.after, track.before);
                    track.blends = track.before.position.isFinite() && track.before.scale.isFinite();
                }
                read(track);
                if (!track.listed) {
                    track.listed = true;
                    moving.add(track);
                }
            }
        }
    }

    private @Nullable Track trackOf(Entity entity) {
        Track track = entity.index() < tracks.length ? tracks[entity.index()] : null;
        return track != null && track.entity.equals(entity) ? track : null;
    }

    private Track begin(Entity entity) {
        if (entity.index() >= tracks.length) {
            tracks = Arrays.copyOf(tracks, 2 * entity.index());
        }
        Track track = new Track(entity);
        tracks[entity.index()] = track;
        read(track);
        return track;
    }

    private void read(Track track) {
        transforms.pose(track.entity, track.after);
        track.after.rotation.set(Transforms.unit(track.after.rotation));
    }

    private static void copy(Transform from, Transform to) {
        to.position.set(from.position);
        to.rotation.set(from.rotation);
        to.scale.set(from.scale);
    }
}

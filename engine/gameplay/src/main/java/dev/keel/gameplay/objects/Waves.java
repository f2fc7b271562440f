package dev.keel.gameplay.objects;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.internal.Ticks;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3f;

/** Decides when a spawner's waves are due, and where it is for each. */
final class Waves {
    /** For one interpolating spawner in one tick. Time beyond that is dropped. */
    private static final int MAX_WAVES = 1000;

    private final World world;
    private final Maker maker;

    Waves(World world, Maker maker) {
        this.world = world;
        this.maker = maker;
    }

    /** @param born is given the objects of each wave, and how long ago it was due */
    void advance(Spawner spawner, float dt, BiConsumer<List<Entity>, Float> born) {
        Entity object = spawner.entity();
        Transform before = spawner.lastPose;
        track(spawner, dt);
        if (!spawner.running || spawner.isFinished()) {
            return;
        }
        boolean isFirst = spawner.timer == null;
        double timer = spawner.timer != null ? spawner.timer : spawner.immediate ? 0 : drawDelay(spawner);
        // An immediate wave is due as the spawner is first seen, where it then is.
        timer -= isFirst && spawner.immediate ? 0 : dt;
        spawner.timer = timer;
        for (int wave = 1; timer <= Ticks.SLACK && canGoOn(object, spawner); wave++) {
            float delay = drawDelay(spawner);
            float late = spawner.interpolate && delay > 0 ? (float) Math.max(0, Math.min(-timer, dt)) : 0;
            boolean catchesUp = spawner.interpolate && delay > 0 && wave < MAX_WAVES;
            timer = catchesUp ? Math.max(timer, -dt) + delay : delay;
            spawner.timer = timer;
            Transform pose = poseOf(spawner);
            if (before != null && late > 0) {
                pose.position.lerp(before.position, late / dt);
                pose.rotation.slerp(before.rotation, late / dt);
                pose.scale.lerp(before.scale, late / dt);
            }
            born.accept(maker.make(spawner, drawSize(spawner), pose).objects(), late);
            if (!catchesUp) {
                break;
            }
        }
    }

    /** A listener may have done anything to it. */
    private boolean canGoOn(Entity object, Spawner spawner) {
        return world.isAlive(object)
                && world.has(object, Spawner.class)
                && spawner.equals(world.get(object, Spawner.class))
                && spawner.running
                && !spawner.isFinished()
                && spawner.timer != null;
    }

    private void track(Spawner spawner, float dt) {
        if (!spawner.interpolate && spawner.inheritVelocity == 0) {
            spawner.lastPose = null;
            return;
        }
        Transform pose = poseOf(spawner);
        Entity object = spawner.entity();
        if (spawner.lastPose != null) {
            pose.position.sub(spawner.lastPose.position, spawner.lastVelocity).div(dt);
        } else if (world.has(object, RigidBody.class) && !world.has(object, Motion.class)) {
            spawner.lastVelocity = new Vector3f(world.read(object, RigidBody.class).velocity);
        } else if (world.has(object, Motion.class) && world.parent(object) == null) {
            spawner.lastVelocity = new Vector3f(world.read(object, Motion.class).velocity);
        }
        spawner.lastPose = pose;
    }

    /** In the world. */
    Transform poseOf(Spawner spawner) {
        Transform pose = Transforms.inWorld(world, spawner.entity(), new Transform());
        Transforms.compose(pose, spawner.offset, pose);
        pose.rotation.set(Transforms.unit(pose.rotation));
        return pose;
    }

    private float drawDelay(Spawner spawner) {
        return spawner.waveDelays.isEmpty()
                ? spawner.waveDelay
                : Draws.pick(world.random(), spawner.waveDelays).draw(world.random());
    }

    private int drawSize(Spawner spawner) {
        return spawner.waveSizes.isEmpty()
                ? spawner.waveSize
                : Draws.pick(world.random(), spawner.waveSizes).drawWhole(world.random());
    }
}

package dev.keel.gameplay.objects;

import dev.keel.ecs.Batch;
import dev.keel.ecs.Disabled;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.effects.internal.EffectRunner;
import dev.keel.gameplay.internal.Ticks;
import dev.keel.gameplay.particles.ParticleEmitter;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.gameplay.sprites.SpriteAnimator;
import dev.keel.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the objects whose {@link Lifetime} has run out, or that {@link DestroyWhenDone} says are done. */
final class Reaper {
    private static final PartAccessor LEFT = PartAccessor.of(Type.of(Lifetime.class), "seconds");
    private static final PartAccessor AFTER_EFFECTS = PartAccessor.of(Type.of(DestroyWhenDone.class), "effects");

    private final World world;

    Reaper(World world) {
        this.world = world;
    }

    static void countDown(Batch batch, float dt, List<Entity> doomed) {
        double passed = batch.has(Disabled.class) ? 0 : dt;
        double[] left = batch.write(LEFT, double[].class);
        int end = batch.to();
        for (int row = batch.from(); row < end; row++) {
            left[row] -= passed;
        }
        double least = passed > 0 ? Ticks.SLACK : 0;
        for (int row = nextExpired(left, batch.from(), end, least);
                row < end;
                row = nextExpired(left, row + 1, end, least)) {
            left[row] = 0;
            doomed.add(batch.entity(row));
        }
    }

    /** A loop of its own, with no call in it, is unrolled. */
    private static int nextExpired(double[] left, int from, int to, double least) {
        for (int row = from; row < to; row++) {
            if (left[row] <= least) {
                return row;
            }
        }
        return to;
    }

    void findDone(Batch batch, List<Entity> doomed) {
        boolean[] afterEffects = batch.read(AFTER_EFFECTS, boolean[].class);
        Object[] effects = batch.has(Effects.class) ? batch.read(EffectRunner.PLAYING, Object[].class) : null;
        for (int row = batch.from(); row < batch.to(); row++) {
            boolean waits = afterEffects[row] && effects != null && !isEmpty(effects[row]);
            if (!waits && isDone(batch.entity(row))) {
                doomed.add(batch.entity(row));
            }
        }
    }

    /** Whether an object will go at the end of this turn, for its own time or because an owner goes. */
    boolean isDoomed(Entity object) {
        for (Entity at = object; at != null; at = world.owner(at)) {
            if ((world.has(at, Lifetime.class) && world.read(at, Lifetime.class).seconds <= 0)
                    || (!at.equals(object) && isDoneInThisTick(at))) {
                return true;
            }
        }
        return false;
    }

    private boolean isDoneInThisTick(Entity object) {
        return world.has(object, DestroyWhenDone.class)
                && world.isEnabled(object)
                && world.clockOf(object).dt() > 0
                && isDone(object);
    }

    private boolean isDone(Entity object) {
        DestroyWhenDone when = world.read(object, DestroyWhenDone.class);
        Spawner spawner = world.has(object, Spawner.class) ? world.get(object, Spawner.class) : null;
        return (when.effects
                        || when.sounds
                        || when.spawner
                        || when.spawned
                        || when.children
                        || when.animation
                        || when.particles)
                && !(when.spawner && spawner != null && !spawner.isFinished())
                && !(when.spawned && spawner != null && spawner.active() > 0)
                && !(when.particles && hasParticles(object))
                && !(when.sounds && isSounding(object))
                && !(when.animation && isAnimating(object))
                && !(when.children && world.owned(object).size() > (spawner == null ? 0 : spawner.countOwned()))
                && !(when.effects && hasEffects(object));
    }

    private boolean hasParticles(Entity object) {
        return world.has(object, ParticleEmitter.class)
                && !world.<ParticleEmitter>get(object, ParticleEmitter.class).isDone();
    }

    private boolean isSounding(Entity object) {
        return world.has(object, Sounds.class)
                && !world.<Sounds>get(object, Sounds.class).isSilent();
    }

    private boolean isAnimating(Entity object) {
        return world.has(object, SpriteAnimator.class)
                && !world.<SpriteAnimator>get(object, SpriteAnimator.class).isFinished();
    }

    private boolean hasEffects(Entity object) {
        return world.has(object, Effects.class) && !isEmpty(EffectRunner.PLAYING.get(world, object));
    }

    private static boolean isEmpty(@Nullable Object list) {
        return list == null || ((List<?>) list).isEmpty();
    }
}

package dev.keel.gameplay.particles;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A tick of the emitters. It takes the same time for ten particles as for thousands, and none of the world's chance. */
final class Emission {
    /** Keeps the numbers of two emitters' particles far apart. */
    private static final int SERIAL_STRIDE = 0x9E3779B9;

    private final World world;
    private final Transform pose = new Transform();

    Emission(World world) {
        this.world = world;
    }

    void tick() {
        ParticleSettings settings = ParticleSettings.in(world);
        boolean isUsable = ParticleChecks.areUsable(world, settings);
        world.forEach((Entity entity, ParticleEmitter emitter) -> {
            if (isUsable && ParticleChecks.isUsable(world, entity, emitter)) {
                advance(entity, emitter, settings);
            } else {
                emitter.clear();
            }
        });
    }

    private void advance(Entity entity, ParticleEmitter emitter, ParticleSettings settings) {
        emitter.step = world.clockOf(entity).dt() * settings.timeScale;
        if (!(emitter.step > 0)) {
            return;
        }
        dropTheDead(emitter);
        emitter.time += emitter.step;
        Transforms.inWorld(world, entity, pose);
        mount(emitter, pose);
        if (emitter.lastPosition == null) {
            emitter.serial = entity.hashCode() * SERIAL_STRIDE;
        }
        Vector3f from = emitter.lastPosition == null ? pose.position : emitter.lastPosition;
        if (emitter.emitting) {
            flow(emitter, from, (double) emitter.rate * settings.density);
        }
        if (!emitter.emitting) {
            emitter.startedAt = null;
        }
        add(emitter, emitter.ordered, emitter.time, 0, pose.position);
        emitter.ordered = 0;
        emitter.lastPosition = new Vector3f(pose.position);
    }

    /** Turns an object's pose into that of its emitter. */
    static void mount(ParticleEmitter emitter, Transform pose) {
        Quaternionf turn = Transforms.unit(pose.rotation);
        pose.position.add(turn.transform(emitter.localTranslation.mul(pose.scale, new Vector3f())));
        pose.rotation.set(turn).mul(Transforms.unit(emitter.localRotation));
    }

    /** As of the start of the tick, since frames show the time between then and its end. */
    private static void dropTheDead(ParticleEmitter emitter) {
        List<Puff> puffs = emitter.puffs;
        int dead = 0;
        while (dead < puffs.size() && puffs.get(dead).end() + emitter.longestLife() <= emitter.time) {
            emitter.held -= puffs.get(dead++).count();
        }
        puffs.subList(0, dead).clear();
    }

    private void flow(ParticleEmitter emitter, Vector3f from, double wantedRate) {
        // A puff is held for up to two ticks more than its particles live.
        double rate = Math.min(wantedRate, emitter.maxParticles / (emitter.longestLife() + 2.0 * emitter.step));
        double tickStart = emitter.time - emitter.step;
        if (emitter.startedAt == null) {
            emitter.startedAt = tickStart;
            emitter.owed = 0;
            emitter.emit(emitter.burst);
            if (emitter.prewarm) {
                add(emitter, (int) (rate * emitter.longestLife()), tickStart, emitter.longestLife(), pose.position);
            }
        }
        double stop = emitter.duration > 0 ? emitter.startedAt + emitter.duration : Double.POSITIVE_INFINITY;
        double span = Math.max(0, Math.min(emitter.time, stop) - tickStart);
        emitter.owed += rate * span;
        int count = (int) emitter.owed;
        emitter.owed -= count;
        add(emitter, count, tickStart + span, (float) span, from);
        emitter.emitting = emitter.time < stop && (emitter.rate > 0 || emitter.burst == 0);
    }

    private void add(ParticleEmitter emitter, int wanted, double end, float span, Vector3f from) {
        int count = Math.min(wanted, emitter.maxParticles - emitter.held);
        if (count > 0) {
            emitter.puffs.add(new Puff(
                    end,
                    span,
                    emitter.serial,
                    count,
                    new Vector3f(from),
                    new Vector3f(pose.position),
                    new Quaternionf(pose.rotation)));
            emitter.serial += count;
            emitter.held += count;
        }
    }
}

package dev.keel.gameplay.particles;

import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import java.util.function.Consumer;
import org.joml.Math;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Works out an emitter's living particles, for a renderer. Each follows from its number and its age alone, so a frame
 * between two ticks is exact, and so is the first after a restore.
 */
public final class Particles {
    /** Below this, drag times age changes less than rounding does. */
    private static final float LEAST_DRAG = 1e-4f;

    private static final float TURN = 2 * (float) Math.PI;

    private final ParticleEmitter emitter;
    private final Transform mount = new Transform();
    private final Vector3f acceleration;
    private final Quaternionf upright;
    private final boolean flat;
    private final Particle particle = new Particle();
    private final Vector3f velocity = new Vector3f();
    private long chance;

    private Particles(World world, ParticleEmitter emitter, Transform pose) {
        this.emitter = emitter;
        Emission.mount(emitter, mount.set(pose));
        acceleration = emitter.acceleration.xyz(new Vector3f()).add(ParticleSettings.in(world).acceleration);
        flat = emitter.flat != null
                ? emitter.flat
                : world.findSingleton(View.class)
                        .map(view -> view.orthographic != null)
                        .orElse(false);
        Vector3fc up = Stage.of(world).up.up();
        upright = new Quaternionf().rotationX(flat && up.z() != 0 ? 0 : Math.atan2(up.z(), up.y()));
    }

    /**
     * Visits the living particles, oldest first.
     *
     * @param pose of the emitter's object in the world, as the frame shows it
     * @param alpha how far through the latest tick the frame is, from 0 to 1
     */
    public static void visit(
            World world, ParticleEmitter emitter, Transform pose, float alpha, Consumer<Particle> visitor) {
        Particles particles = new Particles(world, emitter, pose);
        double now = emitter.time - (1 - alpha) * emitter.step;
        for (Puff puff : emitter.puffs) {
            for (int i = 0; i < puff.count(); i++) {
                float along = (i + 1f) / puff.count();
                if (particles.find(puff, puff.first() + i, along, (float) (now - puff.end()))) {
                    visitor.accept(particles.particle);
                }
            }
        }
    }

    /** No visit of the emitter as it is now has more particles than this. */
    public static int most(ParticleEmitter emitter) {
        return emitter.held;
    }

    /** Returns whether it is alive. */
    private boolean find(Puff puff, int serial, float along, float sinceEnd) {
        chance = (long) serial << Integer.SIZE;
        float age = sinceEnd + (1 - along) * puff.span();
        float life = emitter.life.x + next() * emitter.life.y;
        if (!(age >= 0 && age < life)) {
            return false;
        }
        launch();
        Quaternionf rotation = emitter.attached ? mount.rotation : puff.rotation();
        rotation.transformUnit(velocity);
        rotation.transformUnit(particle.birthplace);
        particle.birthplace.add(
                emitter.attached ? mount.position : puff.from().lerp(puff.to(), along, particle.position));
        fly(age);
        dress(age, age / life);
        return true;
    }

    /** Sets its birthplace and velocity, in the emitter's frame. */
    private void launch() {
        particle.birthplace.set(eitherWay(), eitherWay(), eitherWay()).mul(emitter.area);
        float spread = emitter.velocity.w;
        if (emitter.emitterType == 1) {
            particle.onSquare.set(next(), next());
            particle.birthplace.add(0, particle.onSquare.x, particle.onSquare.y);
            velocity.set(0, eitherWay(), eitherWay()).mul(spread);
        } else {
            float widest = Math.toRadians(emitter.coneAngle);
            if (flat) {
                float angle = eitherWay() * widest;
                velocity.set(Math.sin(angle), Math.cos(angle), 0);
            } else {
                // An even height on a sphere is an even spread over it.
                float height = 1 - next() * (1 - Math.cos(widest));
                float radius = Math.sqrt(Math.max(0, 1 - height * height));
                float bearing = next() * TURN;
                velocity.set(radius * Math.cos(bearing), height, radius * Math.sin(bearing));
            }
            upright.transformUnit(velocity).mul(spread * (1 + next()));
        }
        velocity.add(emitter.velocity.x, emitter.velocity.y, emitter.velocity.z);
    }

    /** Solves v' = acceleration - drag v. */
    private void fly(float age) {
        double drag = emitter.drag;
        boolean isFree = drag * age < LEAST_DRAG;
        double byVelocity = isFree ? age : (1 - Math.exp(-drag * age)) / drag;
        double byAcceleration = isFree ? age * age / 2 : (age - byVelocity) / drag;
        particle.position
                .set(particle.birthplace)
                .fma((float) byVelocity, velocity)
                .fma((float) byAcceleration, acceleration);
    }

    private void dress(float age, float progress) {
        particle.progress = progress;
        float scale = (1 - next() * emitter.sizeSpread) * Math.lerp(1, emitter.endScale, progress);
        particle.size.set(emitter.size.x, emitter.size.y).mul(scale);
        particle.angle = emitter.spin == 0 ? 0 : next() * TURN + eitherWay() * Math.toRadians(emitter.spin) * age;
        emitter.color.lerp(emitter.endColor == null ? emitter.color : emitter.endColor, progress, particle.color);
        particle.color.w *= progress < emitter.fadeIn ? progress / emitter.fadeIn : 1;
        particle.color.w *= 1 - progress < emitter.fadeOut ? (1 - progress) / emitter.fadeOut : 1;
    }

    /** From 0 to 1: SplitMix64, which gives unrelated numbers for neighbouring seeds. */
    private float next() {
        chance += 0x9E3779B97F4A7C15L;
        long bits = (chance ^ chance >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return (bits >>> 40) * 0x1p-24f;
    }

    private float eitherWay() {
        return 2 * next() - 1;
    }
}

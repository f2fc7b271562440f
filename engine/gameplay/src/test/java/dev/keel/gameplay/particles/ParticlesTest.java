package dev.keel.gameplay.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.objects.DestroyWhenDone;
import dev.keel.gameplay.objects.Motion;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ParticlesTest {
    private static final float DT = 1 / 64f;

    private final World world = new World();
    private final List<String> problems = new ArrayList<>();

    ParticlesTest() {
        world.onProblem(problem -> problems.add(problem.toString()));
        world.install(new ObjectsModule(), new ParticlesModule());
    }

    /** Its particles live for one second. */
    private Entity emitter(Consumer<ParticleEmitter> setup) {
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.life.set(1, 0);
        setup.accept(emitter);
        Entity entity = world.spawn(new Transform(), emitter);
        world.setName(entity, "Torch");
        return entity;
    }

    /** A burst that has just been made. */
    private Entity burst(int count, Consumer<ParticleEmitter> setup) {
        Entity entity = emitter(setup.andThen(emitter -> {
            emitter.rate = 0;
            emitter.burst = count;
        }));
        run(DT);
        return entity;
    }

    private ParticleEmitter emitterOf(Entity entity) {
        return world.get(entity, ParticleEmitter.class);
    }

    private void run(float seconds) {
        for (int tick = Math.round(seconds / DT); tick > 0; tick--) {
            world.step(DT);
        }
    }

    private <T> List<T> each(Entity entity, float alpha, Function<Particle, T> value) {
        List<T> values = new ArrayList<>();
        ParticleEmitter emitter = emitterOf(entity);
        Transform pose = world.read(entity, Transform.class);
        Particles.visit(world, emitter, pose, alpha, particle -> values.add(value.apply(particle)));
        return values;
    }

    private List<Vector3f> positions(Entity entity) {
        return each(entity, 1, particle -> new Vector3f(particle.position));
    }

    @Test
    void aStreamHoldsItsRateTimesItsLifeAndKeepsToItsLimitEvenly() {
        Entity stream = emitter(emitter -> emitter.rate = 200);
        Entity warm = emitter(emitter -> emitter.prewarm = true);
        Entity flood = emitter(emitter -> emitter.rate = 1e30f);
        run(DT);
        assertThat(positions(warm)).hasSizeBetween(48, 51);

        run(3);
        assertThat(positions(stream)).hasSizeBetween(198, 202);
        assertThat(positions(flood)).hasSizeBetween(9600, 10_000);
        assertThat(each(flood, 1, particle -> particle.progress < 0.25f))
                .filteredOn(young -> young)
                .hasSizeBetween(2300, 2550);
    }

    @ParameterizedTest
    @EnumSource
    void aConeOpensUpwardsInAnyScene(Up up) {
        Stage.of(world).up = up;
        Entity cone = burst(500, emitter -> emitter.velocity.w = 2);
        Entity fan = burst(50, emitter -> emitter.flat = true);
        run(0.5f - DT);

        List<Double> angles = positions(cone).stream()
                .map(position -> Math.toDegrees(position.angle(up.up())))
                .toList();
        assertThat(angles).allMatch(angle -> angle < 27.1).anyMatch(angle -> angle > 26);
        assertThat(positions(cone)).allMatch(position -> position.length() > 0.99f && position.length() < 2.01f);
        assertThat(positions(fan)).allMatch(position -> Math.abs(position.z) < 1e-3f);
    }

    @Test
    void aParticleFliesAndChangesByItsAgeAlsoBetweenTicks() {
        ParticleSettings settings = new ParticleSettings();
        settings.acceleration.y = -6;
        world.setSingleton(settings);
        Entity thrown = burst(1, emitter -> {
            emitter.velocity.set(4, 0, 0, 0);
            emitter.acceleration.y = -2;
            emitter.endScale = 3;
            emitter.endColor = new Vector4f(0, 1, 1, 1);
            emitter.fadeOut = 1;
        });
        run(0.5f);
        assertThat(positions(thrown)).containsExactly(new Vector3f(2, -1, 0));
        assertThat(each(thrown, 0.5f, particle -> particle.position.x)).containsExactly(2 - 2 * DT);
        assertThat(each(thrown, 1, particle -> particle.size.x)).containsExactly(0.4f);
        assertThat(each(thrown, 1, particle -> particle.color)).containsExactly(new Vector4f(0.5f, 1, 1, 0.5f));

        emitterOf(thrown).drag = 2;
        double spent = 1 - Math.exp(-1);
        assertThat((double) positions(thrown).get(0).x).isCloseTo(2 * spent, within(1e-5));
        assertThat((double) positions(thrown).get(0).y).isCloseTo(-4 * (0.5 - spent / 2), within(1e-5));
    }

    @Test
    void aMovingEmitterLeavesAnEvenTrailUnlessItsParticlesAreAttached() {
        Entity rocket = emitter(emitter -> {
            emitter.rate = 256;
            emitter.velocity.zero();
        });
        world.set(rocket, new Motion(256, 0, 0));
        run(2);

        List<Vector3f> trail = positions(rocket);
        for (int i = 1; i < trail.size(); i++) {
            assertThat(trail.get(i).x - trail.get(i - 1).x).isCloseTo(1, within(0.001f));
        }
        emitterOf(rocket).attached = true;
        assertThat(positions(rocket)).hasSize(256).allMatch(position -> position.x == 512);
    }

    @Test
    void anEmitterEndsAfterItsDurationAndStartsOverWhenSwitchedOn() {
        Entity puff = emitter(emitter -> {
            emitter.rate = 64;
            emitter.burst = 5;
            emitter.duration = 0.25f;
        });
        run(0.5f);
        assertThat(positions(puff)).hasSize(21);

        emitterOf(puff).clear();
        emitterOf(puff).emit(100);
        emitterOf(puff).emitting = true;
        world.set(puff, whenItsParticlesAreGone());
        run(0.5f);
        assertThat(positions(puff)).hasSize(121);
        run(1);
        assertThat(world.isAlive(puff)).isFalse();
    }

    private static DestroyWhenDone whenItsParticlesAreGone() {
        DestroyWhenDone when = new DestroyWhenDone();
        when.particles = true;
        return when;
    }

    @Test
    void particlesStandStillInAPauseAndComeBackExactlyInARestore() {
        Entity torch = emitter(emitter -> {});
        Entity twin = emitter(emitter -> {});
        run(0.5f);
        Snapshot saved = Snapshot.of(world);
        run(0.75f);
        List<Vector3f> later = positions(torch);
        assertThat(positions(twin)).doesNotContainAnyElementsOf(later.subList(0, 10));

        world.clock().setPaused(true);
        run(1);
        assertThat(each(torch, 0.5f, particle -> new Vector3f(particle.position)))
                .isEqualTo(later);

        saved.restore(world);
        run(0.75f);
        assertThat(positions(torch)).isEqualTo(later);
        assertThat(world.random().nextLong()).isEqualTo(new World().random().nextLong());
    }

    @Test
    void aBadValueIsReportedOnceAndTheEmitterRecovers() {
        Entity torch = emitter(emitter -> emitter.life.x = Float.NaN);
        run(0.5f);
        assertThat(positions(torch)).isEmpty();
        assertThat(problems).singleElement().asString().startsWith("Torch/ParticleEmitter.life: ");

        emitterOf(torch).life.x = 1;
        run(0.5f);
        assertThat(positions(torch)).hasSize(25);
    }
}

package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
    @Component
    static class Bell {
        int rings;

        @Expose
        void ring() {
            rings++;
        }
    }

    private static final class Ageing extends Behaviour {
        float age;

        @Override
        protected void update(float dt) {
            age += dt;
        }
    }

    private final World world = new World();
    private final List<Object> log = new ArrayList<>();

    private List<Object> dtsOn(Clock clock, float... steps) {
        world.addSystem("watch", Phase.UPDATE, (w, dt) -> log.add(dt)).on(clock);
        for (float dt : steps) {
            world.step(dt);
        }
        return log;
    }

    @Test
    void aTickIsFixedThenMultipliedThenCapped() {
        Clock clock = world.clock("odd").setFixedDt(2).setMultiplier(3);
        world.step(100);
        assertThat(clock.dt()).isEqualTo(6);

        assertThat(dtsOn(clock.setFixedDt(0).setMaxDt(5), 1, 2)).containsExactly(3f, 5f);
        assertThat(clock.time()).isEqualTo(14);
    }

    @Test
    void anAveragedClockSmoothsItsTicks() {
        assertThat(dtsOn(world.clock("smooth").setAveragedOver(2), 1, 3, 7)).containsExactly(1f, 2f, 5f);
    }

    @Test
    void aClockWithAFrequencyLosesNoTime() {
        assertThat(dtsOn(world.clock("slow").setFrequency(0.4f), 1, 1, 1, 1, 1, 20, 1))
                .containsExactly(3f, 2f, 20f);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 50, 60, 100, 120, 240})
    void roundingMakesNothingATickLate(int ticksPerSecond) {
        Clock tenHertz = world.clock("ten").setFrequency(10);
        List<Long> seconds = new ArrayList<>();
        world.clock().every(1, () -> seconds.add(world.frame() + 1));

        for (int tick = 1; tick <= 100 * ticksPerSecond; tick++) {
            world.step(1f / ticksPerSecond);
            assertThat(tenHertz.isTicking()).isEqualTo(tick % (ticksPerSecond / 10) == 0);
        }

        assertThat(seconds).hasSize(100).allMatch(tick -> tick % ticksPerSecond == 0);
    }

    @Test
    void pausingTheMainClockLeavesInputDrawingAndOtherClocksRunning() {
        for (Phase phase : Phase.values()) {
            world.addSystem(phase.name(), phase, (w, dt) -> log.add(phase));
        }
        Ageing hero = new Ageing();
        Ageing menu = new Ageing();
        world.spawn(hero);
        Entity entity = world.spawn(menu, new OnClock("ui"));
        world.clock().after(1, () -> log.add("timer"));
        world.clock().setPaused(true);

        world.step(2);
        world.render(2);

        assertThat(log).containsExactly(Phase.INPUT, Phase.RENDER);
        assertThat(List.of(hero.age, menu.age)).containsExactly(0f, 2f);
        assertThat(world.clockOf(entity)).isSameAs(world.clock("ui"));
    }

    @Test
    void timersFireInTheOrderTheyAreDue() {
        Clock clock = world.clock();
        clock.after(2.5, () -> log.add("once"));
        clock.every(1, 3, () -> log.add("thrice"));
        GameTimer cancelled = clock.after(1, () -> log.add("never"));
        GameTimer far = clock.after(12, () -> log.add("far"));
        cancelled.cancel();

        world.step(10);

        assertThat(log).containsExactly("thrice", "thrice", "once", "thrice");
        assertThat(cancelled.isActive()).isFalse();
        assertThat(far.remaining()).isBetween(1.999, 2.0);
    }

    @Test
    void aTimerThatKeepsSettingAnotherDoesNotHangTheTick() {
        world.clock().after(0, new Runnable() {
            @Override
            public void run() {
                log.add(world.frame());
                world.clock().after(0, this);
            }
        });
        int[] turns = {0};
        world.clock().every(1e-300, () -> turns[0]++);

        world.step(1);
        world.step(1);

        assertThat(log).containsExactly(0L, 1L);
        assertThat(turns[0]).isPositive();
    }

    @Test
    void aTimerOnAnEntitysMethodEndsWithTheEntity() {
        Entity tower = world.spawn(new Bell());
        GameTimer timer = world.clock().every(1, new EntityMethod(world, tower, Bell.class, "ring"));

        world.step(2);
        assertThat(world.read(tower, Bell.class).rings).isEqualTo(2);

        world.destroy(tower);
        world.step(2);
        assertThat(timer.isActive()).isFalse();
    }

    @Test
    void aTimerThatThrowsIsReportedOnceAndTheTickGoesOn() {
        List<Problem> problems = new ArrayList<>();
        world.onProblem(problems::add);
        world.clock().every(1, () -> {
            throw new IllegalStateException("jammed");
        });

        world.step(5);

        assertThat(world.frame()).isEqualTo(1);
        assertThat(problems)
                .singleElement()
                .asString()
                .startsWith("ClockTest.java:")
                .contains("jammed");
    }

    @Test
    void impossibleSettingsAreRefused() {
        Clock clock = world.clock();

        assertThatThrownBy(() -> clock.setMultiplier(-1)).hasMessageContainingAll("multiplier", "'main'", "Fix:");
        assertThatThrownBy(() -> clock.setFrequency(Float.NaN)).hasMessageContaining("frequency");
        assertThatThrownBy(() -> clock.every(0, () -> {})).hasMessageContaining("above 0");
        assertThatThrownBy(() -> dtsOn(new World().clock())).hasMessageContaining("another world");
        assertThat(clock.multiplier()).isEqualTo(1);
    }

    @Test
    void theRandomSourceIsSplitMixFromItsSeed() {
        world.seed(42);

        assertThat(world.random().longs(5))
                .isEqualTo(new SplittableRandom(42).longs(5).boxed().toList());
    }

    @Test
    void randomRangesAreCoveredAndNeverLeft() {
        RandomGenerator random = world.random();

        assertThat(IntStream.generate(() -> random.nextInt(-2, 3)).limit(200)).containsOnly(-2, -1, 0, 1, 2);
        assertThat(DoubleStream.generate(() -> random.nextFloat(1, Math.nextUp(1f)))
                        .limit(50))
                .containsOnly(1.0);
        assertThat(random.nextLong(Long.MIN_VALUE, Long.MAX_VALUE)).isNotEqualTo(Long.MAX_VALUE);
        assertThat(DoubleStream.generate(() -> Math.pow(random.nextGaussian(), 2))
                                .limit(5000)
                                .sum()
                        / 5000)
                .isBetween(0.9, 1.1);
        assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("Fix:");
    }
}

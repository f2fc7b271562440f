package dev.keel.scene.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.EngineModule;
import dev.keel.ecs.GameTimer;
import dev.keel.ecs.World;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A restore does not start modules again, so what they set up as they started must outlast it. */
class ModuleSetupTest {
    @Reflect
    static class Siege {
        int waves;
        final Signal<Integer> waveCame = new Signal<>();
    }

    @Reflect
    static class Portcullis extends Behaviour {
        final Signal<Integer> dropped = new Signal<>();
    }

    private record Rules(Consumer<World> setUp) implements EngineModule {
        @Override
        public void start(World world) {
            setUp.accept(world);
        }
    }

    private final List<String> log = new ArrayList<>();

    private World start(Consumer<World> setUp, String... names) {
        World world = new World();
        world.onProblem(problem -> log.add(problem.toString()));
        for (String name : names) {
            world.setName(world.spawn(new Portcullis()), name);
        }
        world.install(new Rules(setUp));
        return world;
    }

    private World besieged(double interval) {
        return start(world -> {
            Siege siege = new Siege();
            world.setSingleton(siege);
            GameTimer drums = world.clock().every(2, () -> log.add("drums at " + world.frame()));
            world.clock().every(interval, 4, () -> siege.waveCame.emit(++siege.waves));
            siege.waveCame.connect(wave -> {
                log.add("wave " + wave + " at " + world.frame());
                drums.cancel();
            });
        });
    }

    private List<String> play(World world, int ticks) {
        log.clear();
        for (int i = 0; i < ticks; i++) {
            world.step(1);
        }
        return List.copyOf(log);
    }

    @Test
    void timersAndListenersGoOnAsIfNeverStoppedInANewWorldOrTheSame() {
        for (int savedAt = 0; savedAt < 14; savedAt++) {
            World original = besieged(3);
            List<String> whole = new ArrayList<>(play(original, savedAt));
            Snapshot snapshot = Snapshot.of(original);
            List<String> rest = play(original, 20);
            whole.addAll(rest);
            assertThat(whole)
                    .containsExactly("drums at 1", "wave 1 at 2", "wave 2 at 5", "wave 3 at 8", "wave 4 at 11");

            for (World world : List.of(besieged(3), original)) {
                snapshot.restore(world);
                assertThat(play(world, 20)).isEqualTo(rest);
            }
        }
    }

    @Test
    void aTimerThatHasBeenChangedSinceStartsAfreshWithAWarning() {
        World original = besieged(3);
        play(original, 4);
        World changed = besieged(5);
        log.clear();

        Snapshot.of(original).restore(changed);

        assertThat(log).singleElement().asString().contains("Rules", "timer is dropped");
        assertThat(play(changed, 5)).containsExactly("wave 2 at 8");
    }

    @Test
    void whatCannotBeCarriedOverIsWarnedOf() {
        Consumer<World> watchGate = world -> world.get(world.find("Gate").orElseThrow(), Portcullis.class)
                .dropped
                .connect(unused -> {});
        Snapshot snapshot = Snapshot.of(start(watchGate, "Gate", "Postern"));

        snapshot.restore(start(watchGate, "Added", "Gate"));

        assertThat(log)
                .hasSize(2)
                .allMatch(warning -> warning.contains("Rules") && warning.contains("restored(world)"));
        assertThat(log.get(0)).contains("behaviour's signal");
        assertThat(log.get(1)).contains("found as 'Gate' in start is now 'Postern'");
    }
}

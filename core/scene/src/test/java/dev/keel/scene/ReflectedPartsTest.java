package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Event;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the type system offers beyond fields, in a world. */
class ReflectedPartsTest {
    @TempDir
    Path folder;

    @Reflect
    static class Bell extends Behaviour {
        final Signal<Integer> rang = new Signal<>();
        int times;

        @Event
        int loudness() {
            return 1;
        }

        @Override
        protected void update(float dt) {
            rang.emit(loudness());
        }
    }

    @Component
    static class Ear {
        private int heard;
        int twitches;

        @Expose
        int getHeard() {
            return heard;
        }

        void setHeard(int heard) {
            this.heard = Math.min(heard, 99);
        }

        @Expose
        void hear(int loudness) {
            heard += loudness;
        }

        @Expose
        void twitch() {
            twitches++;
        }
    }

    @Component
    record Rank(int level) {
        Rank {
            if (level < 1) {
                throw new IllegalArgumentException("levels start at 1");
            }
        }
    }

    @Test
    void aLoadedBehavioursEventIsOverriddenAndItsSignalReachesAnEntityUntilThatDies() {
        Game game = new Game(folder);
        game.loadObjects("{'name': 'A', 'components': {'Bell': {}}}, {'name': 'B', 'components': {'Ear': {}}}");
        Bell bell = game.world.get(game.find("A"), Bell.class);
        Type.of(Bell.class).method("loudness").override(bell, arguments -> 7);
        for (String method : List.of("hear", "hear", "twitch")) {
            bell.rang.connect(new EntityMethod(game.world, game.find("B"), Ear.class, method));
        }

        game.world.step(1);
        assertThat(game.value("B/Ear")).isEqualTo("{'heard':7,'twitches':1}");
        game.world.destroy(game.find("B"));
        game.world.step(1);
        assertThat(bell.rang.listeners()).isEmpty();
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void aBehaviourWithEventsIsOnePartWithThoseOfItsClass() {
        Game game = new Game(folder);
        Scene scene = game.loadObjects("{'name': 'A', 'components': {'Bell': {'times': 2}}}");
        assertThat(Json.compact(scene.dump())).contains("\"Bell\":{\"rang\":[],\"times\":2}");
        game.world.set(game.find("A"), new Bell());
        assertThat(game.world.parts(game.find("A")))
                .filteredOn(Bell.class::isInstance)
                .hasSize(1);
    }

    @Test
    void aComponentsSetterRunsForFilesAndForPaths() {
        Game game = new Game(folder);
        game.loadObjects("{'name': 'A', 'components': {'Ear': {'heard': 500}}}");
        assertThat(game.value("A/Ear.heard")).isEqualTo("99");
        ScenePaths.part(game.world, "Ear.heard").setDouble(game.world, game.find("A"), 300);
        assertThat(game.value("A/Ear.heard")).isEqualTo("99");
    }

    @Test
    void aRecordThatRefusesZerosStillLoads() {
        Game game = new Game(folder);
        game.loadObjects("{'name': 'A', 'components': {'Rank': {'level': 3}}}");
        assertThat(game.world.read(game.find("A"), Rank.class)).isEqualTo(new Rank(3));
        assertThatThrownBy(() -> game.loadObjects("{'name': 'B', 'components': {'Rank': {}}}"))
                .hasMessageContaining("B/Rank: Rank refuses these values: levels start at 1");
    }

    @Test
    void bindingASignalToWhatIsNoMethodIsRefusedAtOnce() {
        World world = new World();
        assertThatThrownBy(() -> new EntityMethod(world, world.spawn(), Ear.class, "heard"))
                .hasMessageContaining("Ear.heard is not a method");
    }
}

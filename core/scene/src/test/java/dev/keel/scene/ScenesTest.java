package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import dev.keel.scene.Game.Weather;
import dev.keel.scene.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Several scenes in one world. */
class ScenesTest {
    private Game game;
    private Scenes scenes;

    @Reflect
    static class Exit extends Behaviour {
        Asset to;

        @Override
        protected void update(float dt) {
            Scenes.of(world()).switchTo(to.path());
        }
    }

    @BeforeEach
    void loadFirstScene(@TempDir Path folder) {
        game = new Game(folder)
                .write("cave.json", "{'objects': [{'name': 'Bat', 'components': {'Health': {'medic': 'Hero'}}}]}")
                .write("moon.json", "{'gravity': [0, -1, 0], 'objects': [{'name': 'Crater'}]}")
                .write("broken.json", "{'objects': [{'name': 'Half'}, {'name': 7}]}")
                .write("coin.json", "{'name': 'Coin'}");
        game.load("""
                {'up': 'z', 'player': 'Hero', 'singletons': {'Weather': {'wind': 2}},
                 'objects': [{'name': 'Hero', 'children': [{'name': 'Hat'}]}, {'name': 'Tree'}]}""");
        scenes = Scenes.of(game.world);
    }

    private List<String> names() {
        List<String> names = new ArrayList<>();
        game.world.forEach((Entity entity) -> names.add(game.world.name(entity)));
        return names;
    }

    @Test
    void anAddedSceneCanNameWhatIsThereAndLeavesTheStage() {
        scenes.load("cave.json");
        assertThat(game.value("Bat/Health.medic")).isEqualTo("'Hero'");
        assertThat(game.value("Stage")).isEqualTo("{'up':'Z','gravity':[0,0,-9.81],'player':'Hero','clocks':{}}");
        assertThat(scenes.loaded()).map(Scene::toString).containsExactly("main.scene.json", "cave.json");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void unloadingTakesAScenesObjectsAndWhatWasSpawnedIntoIt() {
        scenes.load("cave.json");
        scenes.prefab("coin.json").spawnUnder(game.find("Bat"));
        scenes.spawn("coin.json");
        game.world.setParent(game.find("Bat/Coin"), null);

        assertThat(scenes.unload("./Cave.json")).isTrue();
        assertThat(names()).containsExactlyInAnyOrder("Hero", "Hat", "Tree", "Coin");
        assertThat(scenes.isLoaded("cave.json")).isFalse();
        assertThat(scenes.unload("cave.json")).isFalse();
    }

    @Test
    void aSceneSetsItsClocksOnceAndPrefabsAndScenesGoByTheirNames() {
        game.write("scenes/cave.scene.json", "{'objects': [{'name': 'Bat'}]}")
                .write("prefabs/coin.prefab.json", "{'name': 'Coin'}")
                .load("{'clocks': {'slow': {'multiplier': 0.5}}}");
        game.world.step(1);
        assertThat(game.world.clock("slow").dt()).isEqualTo(0.5f);

        game.world.clock("slow").setMultiplier(2);
        Scenes.of(game.world).load("cave");
        Scenes.of(game.world).spawn("coin");
        game.world.step(1);
        assertThat(game.world.clock("slow").dt()).isEqualTo(2);
        assertThat(List.of("Bat", "Coin"))
                .allMatch(name -> game.world.find(name).isPresent());
    }

    @Test
    void anObjectFollowsTheParentThatItNamesAndDiesWithTheOneThatListsIt() {
        game.loadObjects("{'name': 'Knight', 'children': [{'name': 'Score', 'parent': 'Eye'}]}, {'name': 'Eye'}");
        Entity score = game.find("Eye/Score");

        game.world.destroy(game.find("Knight"));
        assertThat(game.world.isAlive(score)).isFalse();
    }

    @Test
    void aSwitchLeavesOnlyWhatWasKeptOrMadeByCode() {
        scenes.spawn("coin.json");
        scenes.keep(game.find("Hero"));
        game.world.setName(game.world.spawn(), "Manager");
        scenes.switchTo("moon.json");

        assertThat(names()).containsExactlyInAnyOrder("Hero", "Hat", "Manager", "Crater");
        assertThat(game.value("Stage")).isEqualTo("{'up':'Y','gravity':[0,-1,0],'player':'Hero','clocks':{}}");
        assertThat(game.world.findSingleton(Weather.class)).isEmpty();
    }

    @Test
    void switchingToTheSameSceneStartsItAgain() {
        Entity before = game.find("Hero");
        game.world.destroy(game.find("Tree"));
        scenes.switchTo("main.scene.json");
        assertThat(names()).containsExactlyInAnyOrder("Hero", "Hat", "Tree");
        assertThat(Stage.of(game.world).player).isEqualTo(game.find("Hero")).isNotEqualTo(before);
        assertThat(game.value("Weather.wind")).isEqualTo("2");
    }

    @Test
    void aSwitchThatFailsLeavesTheOldScene() {
        assertThatThrownBy(() -> scenes.switchTo("broken.json")).hasMessageStartingWith("broken.json:1:41:");
        assertThatThrownBy(() -> scenes.switchTo("../elsewhere.json")).hasMessageContaining("outside the project");
        assertThat(names()).containsExactlyInAnyOrder("Hero", "Hat", "Tree");
        assertThat(scenes.isLoaded("main.scene.json")).isTrue();
    }

    @Test
    void aBehaviourCanSwitchAwayFromItsOwnSceneInATick() {
        game.write("door.json", "{'components': {'Exit': {'to': 'moon.json'}}}");
        scenes.spawn("door.json");
        game.world.step(1);
        game.world.step(1);
        assertThat(names()).containsExactly("Crater");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    @Timeout(60)
    void loadsInTheBackgroundArriveInTicksInTheOrderAsked() {
        scenes.switchInBackground("moon.json");
        scenes.loadInBackground("broken.json");
        scenes.loadInBackground("main.scene.json");
        assertThat(names()).hasSize(3);
        while (scenes.isLoading()) {
            game.world.step(1);
        }
        assertThat(scenes.loaded()).map(Scene::toString).containsExactly("moon.json", "main.scene.json");
        assertThat(names()).containsExactlyInAnyOrder("Crater", "Hero", "Hat", "Tree");
        assertThat(game.warnings).containsExactly("broken.json:1:41: expected text, found 7");
    }

    @Test
    void aLoadInTheBackgroundCanBeAwaitedOrGivenUp() {
        scenes.loadInBackground("moon.json");
        scenes.loadInBackground("cave.json");
        assertThat(scenes.unload("moon.json")).isTrue();
        scenes.finishLoading();
        assertThat(names()).containsExactlyInAnyOrder("Hero", "Hat", "Tree", "Bat");
    }

    @Test
    void aSnapshotCarriesTheScenesTheirIdsAndWhatWasOnItsWay() {
        game.write("inn.json", "{'objects': [{'name': 'Door', 'id': 'door'}]}");
        scenes.load("inn.json");
        scenes.loadInBackground("moon.json");
        byte[] saved = Snapshot.of(game.world).toBytes();
        scenes.finishLoading();
        scenes.switchTo("cave.json");

        Snapshot.fromBytes(saved).restore(game.world);
        Scenes restored = Scenes.of(game.world);
        restored.finishLoading();
        assertThat(restored.loaded().get(1).find("@door")).contains(game.find("Door"));
        restored.unload("main.scene.json");
        assertThat(names()).containsExactlyInAnyOrder("Door", "Crater");
    }

    @Test
    void itsMethodsCanBeCalledByName() {
        Type.of(Scenes.class).method("switchTo").call(game.world.singleton(Scenes.class), "moon.json");
        assertThat(names()).containsExactly("Crater");
    }

    @Test
    void aSingletonStaysTheSameObjectAndAnAddedSceneChangesOnlyWhatItNames() {
        game.write("storm.json", "{'singletons': {'Weather': {'sound': 'cave.json'}}}");
        Weather weather = game.world.singleton(Weather.class);
        weather.wind = 7;

        scenes.load("storm.json");
        assertThat(game.world.singleton(Weather.class)).isSameAs(weather);
        assertThat(game.value("Weather")).isEqualTo("{'wind':7,'sound':'cave.json'}");

        scenes.switchTo("main.scene.json");
        assertThat(game.world.singleton(Weather.class)).isSameAs(weather);
        assertThat(weather.wind).isEqualTo(2);
        assertThat(weather.sound).isNull();
    }

    @Test
    void aNameInTheOutgoingSceneLeadsNowhere() {
        scenes.switchTo("cave.json");

        assertThat(game.world.read(game.find("Bat"), Game.Health.class).medic).isNull();
    }
}

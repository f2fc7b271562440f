package dev.keel.scene;

import static dev.keel.scene.Workshop.SCENE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneWriterTest {
    @TempDir
    Path folder;

    final World world = new World();
    final List<String> warnings = new ArrayList<>();
    Workshop shop;
    Entity hero;
    Entity nurse;

    @BeforeEach
    void spawnHeroAndNurse() {
        shop = new Workshop(folder);
        world.onProblem(problem -> warnings.add(problem.toString()));
        EditingValuesTest.Rifle rifle = new EditingValuesTest.Rifle();
        rifle.heat = 90;
        rifle.ammo = new EditingValuesTest.Flare();
        hero = world.spawn(Transform.at(1, 0, 0), rifle);
        nurse = world.spawn(Transform.at(0, 2, 0), new Game.Gate());
        Game.Health health = new Game.Health();
        health.medic = nurse;
        world.set(hero, health);
        world.setName(hero, "Hero");
        world.setName(nurse, "Nurse");
        world.setParent(nurse, hero);
    }

    @Test
    void aPrefabHasWhatDiffersFromTheDefaultsAndItsReferencesHoldInEachInstance() {
        SceneWriter.writePrefab(world, hero, folder.resolve("hero.prefab.json"));
        assertThat(shop.read("hero.prefab.json"))
                .startsWith("{\n  'keel': 1,\n  'name': 'Hero',\n")
                .contains(
                        "'Transform': { 'position': [1, 0, 0] }",
                        "'Rifle': { 'ammo': { '$type': 'Flare' } }",
                        "'Health': { 'medic': '@nurse' }",
                        "'Gate': {}");
        shop.openObjects("{ 'prefab': 'hero.prefab.json' }", "{ 'prefab': 'hero.prefab.json' }");
        assertThat(shop.loaded("Hero[1]/Health.medic")).isEqualTo("'Hero[1]/Nurse'");
        assertThat(shop.warnings).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aSceneHasTheStageTheSingletonsAndPosesInTheWorld() {
        Game.Weather weather = new Game.Weather();
        weather.wind = 3;
        world.setSingleton(weather);
        Stage.of(world).up = Up.Z;
        Stage.of(world).player = nurse;
        SceneWriter.writeScene(world, List.of(nurse), folder.resolve(SCENE));
        assertThat(shop.loaded("Stage")).isEqualTo("{'up':'Z','gravity':[0,-9.81,0],'player':'Nurse','clocks':{}}");
        assertThat(shop.loaded("Weather.wind")).isEqualTo("3");
        assertThat(shop.loaded("Nurse/Transform.position")).isEqualTo("[1,2,0]");
    }

    @Test
    void aReferenceOutOfTheFileIsWarnedOfAndOneToADeadObjectLoadsAsNone() {
        world.setParent(nurse, null);
        SceneWriter.writeScene(world, List.of(hero), folder.resolve(SCENE));
        assertThat(warnings).singleElement().asString().contains("a reference to 'Nurse' is left out");

        world.destroy(nurse);
        SceneWriter.writeScene(world, List.of(hero, world.spawn()), folder.resolve(SCENE));
        assertThat(shop.loaded("Hero/Health.medic")).isEqualTo("null");
        assertThat(warnings).hasSize(1);
    }

    @Test
    void ownersAndWhatIsDisabledLoadAsTheyWere() {
        Entity bank = world.spawn();
        world.setName(bank, "Bank");
        world.setOwner(nurse, bank);
        world.setEnabled(hero, false);
        SceneWriter.writeScene(world, List.of(hero, bank), folder.resolve(SCENE));
        assertThat(shop.read(SCENE)).contains("'owner': '@bank'");

        World loaded = new World();
        Project.open(folder).load(loaded);
        assertThat(loaded.isEnabled(loaded.find("Hero").orElseThrow())).isFalse();
        assertThat(loaded.isEnabled(loaded.find("Hero/Nurse").orElseThrow())).isTrue();
    }

    @Test
    void aValueThatWouldNotLoadLeavesTheOldFile() {
        shop.write(SCENE, "{}");
        world.set(nurse, Transform.at(Float.NaN, 0, 0));
        assertThatThrownBy(() -> SceneWriter.writeScene(world, List.of(hero, nurse), folder.resolve(SCENE)))
                .hasMessageContaining("/Transform.position.x: expected a number");
        assertThat(shop.read(SCENE)).isEqualTo("{}");
    }
}

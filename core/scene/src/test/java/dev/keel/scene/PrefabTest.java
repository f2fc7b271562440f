package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Problem;
import dev.keel.scene.Game.Gate;
import dev.keel.scene.Game.Health;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Overrides on a prefab's children, and spawning from code. */
class PrefabTest {
    private Game game;

    @BeforeEach
    void makeProject(@TempDir Path folder) {
        game = new Game(folder).write("tank.json", """
                {'name': 'Tank', 'id': 'tank', 'components': {'Health': {'points': 50, 'armour': 4, 'medic': '@gun'}, 'Gate': {}},
                 'children': [{'name': 'Wheel'}, {'name': 'Wheel'},
                   {'name': 'Turret', 'children': [{'name': 'Gun', 'id': 'gun', 'components': {'Health': {'armour': 2}}}]}]}""");
    }

    private Prefab tank() {
        game.loadObjects("{'name': 'Base'}");
        return Scenes.of(game.world).prefab("tank.json");
    }

    @Test
    void anOverrideByIdFindsADescendantWhateverItIsCalledAndCanRenameIt() {
        game.loadObjects("""
                {'prefab': 'tank.json', 'children': [
                {'override': '@gun', 'name': 'Cannon', 'components': {'Health': {'points': 3}}, 'children': [{'name': 'Sight'}]}]}""");
        assertThat(game.value("Tank/Turret/Cannon/Health")).startsWith("{'points':3,'armour':2,");
        assertThat(game.value("Tank/Health.medic")).isEqualTo("'Tank/Turret/Cannon'");
        assertThat(game.world.find("Tank/Turret/Cannon/Sight")).isPresent();
    }

    @Test
    void namesakesPairUpInOrderOrAreNumbered() {
        game.loadObjects("""
                {'name': 'A', 'prefab': 'tank.json', 'children': [{'name': 'Wheel', 'removed': true},
                   {'name': 'Wheel', 'components': {'Gate': {'speed': 2}}}, {'name': 'Wheel', 'components': {'Gate': {'speed': 3}}}]},
                {'name': 'B', 'prefab': 'tank.json', 'children': [{'override': 'Wheel[1]', 'components': {'Gate': {'speed': 4}}}]}""");
        assertThat(Stream.of("A/Wheel", "A/Wheel[1]", "B/Wheel[1]").map(wheel -> game.value(wheel + "/Gate.speed")))
                .containsExactly("2", "3", "4");
        assertThat(game.world.children(game.find("A"))).hasSize(3);
    }

    @Test
    void anOverrideOfWhatThePrefabNoLongerHasIsAWarningAndAddsNothing() {
        game.loadObjects(
                "{'prefab': 'tank.json', 'children': [\n{'override': '@gnu'},\n{'name': 'Turet', 'removed': true}]}");
        assertThat(game.world.children(game.find("Tank"))).hasSize(3);
        assertThat(game.warnings)
                .containsExactly(
                        "main.scene.json:2:14: warning: Tank: this override does nothing: there is no object with the id 'gnu'. Fix: did you mean '@gun'?",
                        "main.scene.json:3:10: warning: Tank: this override does nothing: there is no object named 'Turet'. Fix: did you mean 'Turret'?");
    }

    @Test
    void anOverrideInTheWrongPlaceIsAnError() {
        assertThatThrownBy(() -> game.loadObjects("""
                        {'override': '@gun'},
                        {'prefab': 'tank.json', 'enabled': 'no', 'children': [{'removed': true}, {'override': '@tank'}]},
                        {'prefab': 'main.scene.json'}"""))
                .hasMessageContainingAll(
                        ":1:25: only a prefab's child can be overridden or removed",
                        ":2:36: Tank: expected true or false, found \"no\"",
                        ":2:55: Tank: this does not say which child to remove",
                        ":2:87: Tank: '@tank' is not below this object",
                        ":3:12: 'main.scene.json' is a scene, not a prefab");
    }

    @Test
    void aPrefabWhoseValuesMultiplyIsRefusedBeforeItIsBuilt() {
        game.write("0.json", "{'components': {'Health': {'tags': [" + "'a',".repeat(1000) + "]}}}");
        for (int i = 1; i <= 17; i++) {
            game.write(
                    i + ".json", "{'children': [{'prefab': '%1$s.json'}, {'prefab': '%1$s.json'}]}".formatted(i - 1));
        }
        assertThatThrownBy(() -> game.loadObjects("{'prefab': '17.json'}"))
                .hasMessage("16.json:1:1: with its prefabs this makes more than 50000000 values");
    }

    @Test
    void eachSpawnIsNewAndOpensNoFile() throws IOException {
        Prefab tank = tank();
        Files.delete(game.folder.resolve("tank.json"));
        Entity first = tank.spawn();
        Entity second = Scenes.of(game.world).spawn("tank.json");

        assertThat(game.value("Tank[1]/Health.medic")).isEqualTo("'Tank[1]/Turret/Gun'");
        assertThat(game.world.<Gate>get(first, Gate.class)).isNotSameAs(game.world.get(second, Gate.class));
        assertThat(game.world.read(second, Provenance.class).prefab).isEqualTo(new Asset("tank.json"));
        game.world.step(1);
        assertThat(game.world.<Gate>get(first, Gate.class).loads).isEqualTo(1);
    }

    @Test
    void aSpawnTakesAParentAndPartsForItsRoot() {
        Health fresh = new Health();
        Entity spawned = tank().spawnUnder(game.find("Base"), Transform.at(1, 2, 3), fresh);
        assertThat(game.world.pathOf(spawned)).isEqualTo("Base/Tank");
        assertThat(game.value("Base/Tank/Transform.position")).isEqualTo("[1,2,3]");
        assertThat(game.value("Base/Tank/Health.armour")).isEqualTo("0");
    }

    @Test
    void overridesFromCodeGoFieldByFieldAndLeaveThePrefabAlone() {
        Prefab tank = tank();
        tank.with("{\"name\": \"Wreck\", \"components\": {\"Health\": {\"points\": 0}}}")
                .with("{\"children\": [{\"override\": \"@gun\", \"removed\": true}]}")
                .spawn();
        tank.spawn();
        assertThat(game.value("Wreck/Health")).contains("'points':0,'armour':4", "'medic':null");
        assertThat(game.value("Tank/Health.points")).isEqualTo("50");
        assertThatThrownBy(() -> tank.with("{\"components\": {\"Health\": {\"points\": -1}}}"))
                .hasMessage("the overrides:1:38: Tank/Health.points: must be at least 0, found -1");
    }

    @Test
    void aSpawnThatIsRefusedLeavesNothing() {
        Prefab tank = tank();
        long before = game.world.query().count();
        assertThatThrownBy(() -> tank.spawn("no component")).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Scenes.of(game.world).prefab("tnak.json"))
                .hasMessageContaining("did you mean 'tank.json'?");
        assertThat(game.world.query().count()).isEqualTo(before);
    }

    @Test
    void aPrefabFindsANameInTheWorldAtEachSpawnAndWarnsOnce() {
        game.write("p.json", "{'name': 'P', 'components': {'Health': {'medic': 'Doctor'}}}")
                .loadObjects("");
        Prefab patient = Scenes.of(game.world).prefab("p.json");
        List<Entity> early = List.of(patient.spawn(), patient.spawn());
        Entity doctor = game.world.spawn();
        game.world.setName(doctor, "Doctor");

        assertThat(game.world.read(patient.spawn(), Health.class).medic).isEqualTo(doctor);
        assertThat(game.world.read(early.get(1), Health.class).medic).isNull();
        assertThat(game.warnings).singleElement().asString().startsWith("p.json:1:50: warning: P/Health.medic:");
    }

    @Test
    void aModuleCanPointIntoThePrefabOfASpawnedObject() {
        assertThat(Origins.place(game.world, tank().spawn(), "Health.armour", Problem.error("no")))
                .hasToString("tank.json:1:82: Tank/Health.armour: no");
    }
}

package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.reflect.Problem;
import dev.keel.scene.Game.Gate;
import dev.keel.scene.Game.Health;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneTest {
    private Game game;

    @BeforeEach
    void makeProject(@TempDir Path folder) {
        game = new Game(folder);
    }

    @Test
    void aValueIsTheDefaultThenThePrefabsThenTheInstanceFieldByField() {
        game.write(
                        "base.json",
                        "{'keel': 1, 'components': {'Health': {'armour': 1, 'label': 'base', 'tags': ['a', 'b']}, 'Gate': {}}}")
                .write("variant.json", "{'keel': 1, 'prefab': 'base.json', 'components': {'Health': {'armour': 2}}}")
                .loadObjects(
                        "{'name': 'A', 'prefab': 'variant.json', 'components': {'Health': {'tags': ['c']}, 'Gate': null}}");

        assertThat(game.value("A/Health"))
                .isEqualTo("{'points':10,'armour':2,'label':'base','tags':['c'],'medic':null,'icon':null}");
        assertThat(game.world.has(game.find("A"), Gate.class)).isFalse();
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void anInstanceOverridesAChildOfItsPrefabByNameAndAddsOthers() {
        game.write("p.json", "{'children': [{'name': 'Arm', 'components': {'Health': {'points': 1, 'armour': 5}}}]}")
                .loadObjects(
                        "{'name': 'A', 'prefab': 'p.json', 'children': [{'name': 'Hat'}, {'name': 'Arm', 'components': {'Health': {'points': 2}}}]},"
                                + "{'name': 'B', 'prefab': 'p.json'}");

        assertThat(game.world.children(game.find("A")))
                .extracting(game.world::name)
                .containsExactly("Arm", "Hat");
        assertThat(Stream.of("A/Arm/Health.points", "A/Arm/Health.armour", "B/Arm/Health.points")
                        .map(game::value))
                .containsExactly("2", "5", "1");
    }

    @Test
    void instancesOfAPrefabShareNothing() {
        game.write("p.json", "{'name': 'Same', 'components': {'Gate': {'speed': 3}, 'Health': {'tags': ['x']}}}")
                .loadObjects("{'prefab': 'p.json'}, {'prefab': 'p.json'}");
        game.world.get(game.find("Same"), Gate.class).speed = 9;
        game.world.modify(game.find("Same"), Health.class, health -> health.tags.add("y"));

        assertThat(game.value("Same[1]/Gate.speed")).isEqualTo("3");
        assertThat(game.value("Same[1]/Health.tags")).isEqualTo("['x']");
    }

    @Test
    void anObjectCanReferToOneFurtherDown() {
        game.load(
                "{'player': 'B/C', 'objects': [{'name': 'A', 'components': {'Health': {'medic': 'B/C'}}}, {'name': 'B', 'children': [{'name': 'C'}]}]}");
        assertThat(game.world.read(game.find("A"), Health.class).medic).isEqualTo(game.find("B/C"));
        assertThat(Stage.of(game.world).player).isEqualTo(game.find("B/C"));
    }

    @Test
    void gravityPointsDownWhicheverAxisIsUp() {
        game.load("{'up': 'z', 'singletons': {'Weather': {'wind': 4}}}");
        assertThat(game.value("Stage.gravity")).isEqualTo("[0,0,-9.81]");
        assertThat(game.value("Weather.wind")).isEqualTo("4");
    }

    @Test
    void aBehaviourHearsThatItWasLoaded() {
        game.loadObjects("{'name': 'A', 'components': {'Gate': {}}}");
        game.world.step(0.1f);
        game.world.step(0.1f);
        assertThat(game.world.get(game.find("A"), Gate.class).loads).isEqualTo(1);
    }

    @Test
    void theDumpHasWorldPositionsDefaultsAndUnknownComponents() {
        Scene scene = game.write("p.json", "{'components': {'Alien': {'a': 1, 'b': 1.50}}}")
                .loadObjects(
                        "{'name': 'A', 'components': {'Transform': {'position': [1, 0, 0], 'rotation': [0, 0, 2, 0], 'scale': [2, 2, 2]}},"
                                + " 'children': [{'name': 'B', 'prefab': 'p.json', 'components': {'Transform': {'position': {'x': 3}}, 'Alien': {'a': 2}}}]}");
        assertThat(Json.compact(scene.dump()).replace('"', '\''))
                .startsWith("{'name':'Test','scene':'main.scene.json','up':'y','gravity':[0,-9.81,0],'player':null,")
                .endsWith(
                        "{'name':'B','parent':'A','prefab':'p.json','position':[-5,0,0],'components':{"
                                + "'Transform':{'position':[3,0,0],'rotation':[0,0,0,1],'scale':[1,1,1]},'Alien':{'a':2,'b':1.50}}}]}");
    }

    @Test
    void aBindingSetsFromJsonOrABareWord() {
        game.loadObjects("{'name': 'A', 'components': {'Health': {'armour': 3}}}");
        ScenePaths.bind(game.world, "A/Health.label").write("12 angry men");
        ScenePaths.bind(game.world, "A/Health.medic").write("A");
        ScenePaths.bind(game.world, "A/Health").write("{\"points\": 4}");
        ScenePaths.bind(game.world, "Stage.up").write("z");

        assertThat(game.value("A/Health")).contains("'points':4,'armour':3,'label':'12 angry men'", "'medic':'A'");
        assertThat(Stage.of(game.world).up).isEqualTo(Up.Z);
    }

    @Test
    void aBindingThatIsRefusedChangesNothing() {
        game.loadObjects("{'name': 'A', 'components': {'Gate': {}, 'Health': {}}}");
        assertThatThrownBy(() -> ScenePaths.bind(game.world, "A/Health").write("{\"armour\": 2, \"points\": -1}"))
                .hasMessage("A/Health.points: must be at least 0, found -1");
        assertThatThrownBy(() -> ScenePaths.bind(game.world, "A/Gate.speed").write("fast"))
                .hasMessage("A/Gate.speed: expected a number, found \"fast\"");
        assertThatThrownBy(() -> ScenePaths.bind(game.world, "A/Helth.points"))
                .hasMessageContaining("did you mean 'Health'?");
        assertThat(game.value("A/Health.armour")).isEqualTo("0");
    }

    @Test
    void aBindingSetsABehaviourWithoutReplacingIt() {
        game.loadObjects("{'name': 'A', 'components': {'Gate': {}}}");
        Gate gate = game.world.get(game.find("A"), Gate.class);
        ScenePaths.bind(game.world, "A/Gate").write("{\"speed\": 7}");
        assertThat(game.world.<Gate>get(game.find("A"), Gate.class)).isSameAs(gate);
        assertThat(gate.speed).isEqualTo(7);
    }

    @Test
    void aModuleCanPointAtTheLineThatSetAValue() {
        game.write("p.json", "{'components': {'Health': {\n'armour': 1,\n'points': 1}}}")
                .loadObjects("{'name': 'A', 'prefab': 'p.json', 'components': {'Health': {\n'points': 2}}}");
        Problem problem = Problem.error("no");
        assertThat(Origins.place(game.world, game.find("A"), "Health.armour", problem))
                .hasToString("p.json:2:11: A/Health.armour: no");
        assertThat(Origins.place(game.world, game.find("A"), "Health.points", problem))
                .hasToString("main.scene.json:2:11: A/Health.points: no");
    }

    @Test
    void aValueThatChangedAfterLoadingIsNotBlamedOnItsFile() {
        game.loadObjects("{'name': 'A', 'components': {'Health': {'points': 2, 'armour': 1}}}");
        ScenePaths.bind(game.world, "A/Health.points").write("3");
        assertThat(Origins.place(game.world, game.find("A"), "Health.points", Problem.error("no")))
                .hasToString("A/Health.points: no");
        assertThat(Origins.place(game.world, game.find("A"), "Health.armour", Problem.error("no"))
                        .location())
                .isNotNull();
    }
}

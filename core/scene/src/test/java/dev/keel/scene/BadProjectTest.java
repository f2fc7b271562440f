package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Game.Weather;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadProjectTest {
    @TempDir
    Path outside;

    private Game game;

    @BeforeEach
    void makeProject() {
        game = new Game(outside.resolve("my game"));
    }

    @Test
    void whatIsUnknownOrMissingIsAWarningAndTheRestLoads() {
        game.write("art/icon.png", "").load("""
                {'player': 'Heor', 'objects': [
                {'name': 'Hero', 'colour': 1, 'prefab': 'gone.json', 'components': {
                'Helth': {},
                'Health': {'points': 3, 'icon': 'art/icno.png'}}}]}""");
        assertThat(game.value("Hero/Health.points")).isEqualTo("3");
        assertThat(game.warnings)
                .satisfiesExactlyInAnyOrder(
                        warning -> assertThat(warning)
                                .startsWith("main.scene.json:1:12: warning: player:")
                                .endsWith("did you mean 'Hero'?"),
                        warning -> assertThat(warning)
                                .startsWith("main.scene.json:2:18: warning: Hero: unknown key 'colour'"),
                        warning -> assertThat(warning)
                                .isEqualTo("main.scene.json:2:41: warning: Hero: the project has no file 'gone.json'"),
                        warning -> assertThat(warning)
                                .startsWith("main.scene.json:3:1: warning: Hero/Helth: unknown component")
                                .endsWith("'Health'?"),
                        warning -> assertThat(warning)
                                .startsWith("main.scene.json:4:33: warning: Hero/Health.icon:")
                                .endsWith("'art/icon.png'?"));
    }

    @Test
    void everyErrorIsListedAndTheWorldStaysAsItWas() {
        Entity before = game.world.spawn(new Transform());
        game.write("broken.json", "{\n  'components': [");
        assertThatThrownBy(() -> game.load("""
                        {'up': 'z', 'objects': [{'name': 'A', 'prefab': 'broken.json'}, 7,
                        {'name': 'B', 'components': {'Health': {'points': 'high'}}, 'children': [{'name': 'C'}]}]}"""))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("broken.json:2:18: the JSON ends too early")
                .hasMessageContaining("main.scene.json:1:65: expected an object, found 7")
                .hasMessageContaining("main.scene.json:2:51: B/Health.points: expected a whole number, found \"high\"");

        List<Entity> left = new ArrayList<>();
        game.world.forEach((Entity entity) -> left.add(entity));
        assertThat(left).containsExactly(before);
        assertThat(Stage.of(game.world).up).isEqualTo(Up.Y);
    }

    @Test
    void aDataFileThatIsNamedForItsTypeIsCheckedWithTheScene() {
        String object = "{'name': 'A', 'components': {'Health': {'icon': 'storm.weather.json'}}}";
        game.write("storm.weather.json", "{'keel': 1, 'wind': true}");
        assertThatThrownBy(() -> game.loadObjects(object))
                .hasMessage("storm.weather.json:1:21: Weather.wind: expected a number, found true");

        game.write("storm.weather.json", "{'wind': 9, 'sound': 'gone.ogg'}").loadObjects(object);
        Optional<Weather> weather = Assets.of(game.world).find(new Asset("storm.weather.json"), Weather.class);
        assertThat(weather.orElseThrow().wind).isEqualTo(9);
        assertThat(game.warnings).singleElement().asString().contains("no file 'gone.ogg'");
    }

    @Test
    void aPrefabThatContainsItselfIsRefused() {
        game.write("a.json", "{'children': [{'prefab': 'b.json'}]}").write("b.json", "{'prefab': 'a.json'}");
        assertThatThrownBy(() -> game.loadObjects("{'prefab': 'a.json'}"))
                .hasMessageContaining("b.json:1:12")
                .hasMessageContaining("a.json -> b.json -> a.json");
    }

    @Test
    void aPrefabThatMultipliesIsRefusedBeforeItIsBuilt() {
        for (int i = 0; i < 70; i++) {
            game.write(
                    i + ".json", "{'children': [{'prefab': '%1$s.json'}, {'prefab': '%1$s.json'}]}".formatted(i + 1));
        }
        game.write("70.json", "{}");
        assertThatThrownBy(() -> game.loadObjects("{'prefab': '0.json'}"))
                .hasMessageContaining("more than 2000000 objects");
    }

    @Test
    void aChainOfPrefabsPastTheLimitIsRefusedWithoutOverflow() {
        for (int i = 0; i < 300; i++) {
            game.write(i + ".json", "{'children': [{'prefab': '" + (i + 1) + ".json'}]}");
        }
        assertThatThrownBy(() -> game.loadObjects("{'prefab': '0.json'}"))
                .hasMessageContaining("nest more than 256 deep");
    }

    @Test
    void filesOutsideTheProjectAreNotRead() throws IOException {
        Path secret = Files.writeString(outside.resolve("other.json"), "{\"components\": {\"Health\": {}}}");
        Files.createSymbolicLink(game.folder.resolve("link.json"), secret);
        game.loadObjects("{'name': 'A', 'prefab': '../other.json'}, {'name': 'B', 'prefab': 'link.json'}");
        assertThat(game.warnings).hasSize(2).allMatch(warning -> warning.contains("is outside the project"));
        assertThat(game.world.has(game.find("B"), Game.Health.class)).isFalse();
    }

    @Test
    void backslashesAndTheWrongLetterCaseStillFindAFile() {
        game.write("Prefabs/Big Crate.json", "{'components': {'Health': {'points': 2}}}")
                .loadObjects("{'name': 'A', 'prefab': 'prefabs\\\\BIG crate.json'}");
        assertThat(game.value("A/Health.points")).isEqualTo("2");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> game.load("{'keel': 2}"))
                .hasMessage(
                        "main.scene.json:1:10: this Keel reads format 1, and the file says 2. Fix: use a newer Keel");
    }

    @Test
    void aPathThatIsNoProjectSuggestsOneNearby() {
        assertThatThrownBy(() -> Project.open(outside))
                .hasMessageContaining("expected a folder with keel.json")
                .hasMessageEndingWith("my game?");
        assertThatThrownBy(() -> Project.open(outside.resolve("none"))).hasMessageEndingWith("there is no such folder");
        assertThatThrownBy(() -> Project.open(game.folder).load(game.world))
                .hasMessage("keel.json:1:38: the project has no file 'main.scene.json'");
    }

    @Test
    void aPrefabIsNotPlayedAsAnEmptyScene() {
        assertThatThrownBy(() -> game.load("{'keel': 1, 'components': {}}"))
                .hasMessageStartingWith("main.scene.json:1:1: this is not a scene");
    }
}

package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomValuesTest {
    @TempDir
    Path folder;

    @Component
    record Span(int low, int high) {
        Span {
            if (high - low == 1) {
                throw new IllegalArgumentException("too narrow");
            }
        }
    }

    @Component
    static class Glossary {
        Map<String, String> words = new LinkedHashMap<>();
        long serial;
    }

    /** One value of each of 200 instances. */
    private List<String> draws(long seed, String components, String path) {
        Game game = new Game(folder).write("p.json", "{'name': 'P', 'components': {" + components + "}}");
        game.world.seed(seed);
        game.loadObjects("{'prefab': 'p.json'},".repeat(100));
        IntStream.range(0, 100).forEach(i -> Scenes.of(game.world).spawn("p.json"));
        assertThat(game.warnings).isEmpty();
        return IntStream.range(0, 200)
                .mapToObj(i -> game.value("P[" + i + "]/" + path))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Health': {'points': {'$range': [1, 3]}}                             | Health.points      | 1;2;3
            'Health': {'armour': {'$range': [-5, 6], 'step': 5}}                 | Health.armour      | -5;0;5
            'Gate': {'speed': {'$range': [0.1, 0.3], 'step': 0.1}}               | Gate.speed         | 0.1;0.2;0.3
            'Health': {'label': {'$pick': ['a', 'b', 'c'], 'weights': [1, 0, 2]}} | Health.label      | 'a';'c'
            'Health': {'tags': ['x', {'$pick': ['y', 'z']}]}                     | Health.tags        | ['x','y'];['x','z']
            'Health': {'$pick': [{'points': 1}, {'points': {'$range': [7, 8]}}]} | Health.points      | 1;7;8
            'Transform': {'position': {'$range': [[0, 5, 0], [1, 5, 1]], 'step': 1}} | Transform.position | [0,5,0];[0,5,1];[1,5,0];[1,5,1]
            'Glossary': {'serial': {'$range': [9223372036854775806, 9223372036854775807]}} | Glossary.serial | 9223372036854775806;9223372036854775807
            'Health': {'points': {'$range': [1, 2], 'draw': 'a'}, 'label': {'$pick': ['x', 'y'], 'draw': 'a'}} | Health | {'points':1,'armour':0,'label':'x','tags':[],'medic':null,'icon':null};{'points':2,'armour':0,'label':'y','tags':[],'medic':null,'icon':null}
            'Transform': {'rotation': {'$degrees': [{'$pick': [0, 90]}, 0, 0]}}  | Transform.rotation | [0,0,0,1];[0.70710677,0,0,0.70710677]
            'Glossary': {'words': {'$pick': 'only a key'}}                       | Glossary.words     | {'$pick':'only a key'}
            """)
    void eachCreationDrawsOneOfTheOutcomes(String components, String path, String outcomes) {
        assertThat(draws(1, components, path)).containsOnly(outcomes.split(";"));
    }

    @Test
    void aRangeOfFloatsIsCoveredEvenlyAndTheSeedDecidesTheDraws() {
        String gate = "'Gate': {'speed': {'$range': [10, 20]}}";
        List<String> draws = draws(1, gate, "Gate.speed");
        assertThat(draws).map(Float::valueOf).allMatch(speed -> speed >= 10 && speed <= 20);
        assertThat(draws).map(Float::valueOf).filteredOn(speed -> speed < 15).hasSizeBetween(75, 125);
        assertThat(draws).isEqualTo(draws(1, gate, "Gate.speed")).isNotEqualTo(draws(2, gate, "Gate.speed"));
    }

    @Test
    void weightsSetTheOdds() {
        List<String> draws =
                draws(1, "'Health': {'points': {'$pick': [1, 2], 'weights': [0.9, 0.1]}}", "Health.points");
        assertThat(Collections.frequency(draws, "2")).isBetween(8, 35);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'points': {'$range': [-1, 900]}                   | must be at least 0, found -1
            'points': {'$pick': [1, 'two'], 'weights': [1, 0]} | expected a whole number, found "two"
            'points': {'$range': [5, 1]}                      | the range runs backwards
            'points': {'$range': [1]}                         | a range is [lowest, highest]
            'points': {'$range': [1.5, 3]}                    | expected a whole number, found 1.5
            'points': {'$range': [1, 3], 'step': 1e-999999999} | the step must be a whole number above 0
            'points': {'$range': [1, 1e999]}                  | 1e999 is too large
            'points': {'$pick': []}                           | nothing to pick from
            'points': {'$pick': 3}                            | expected a list after "$pick", found 3
            'points': {'$pick': [1, 2], 'weights': [1]}       | expected 2 weights
            'label': {'$range': ['a', 'z']}                   | a range is of numbers or vectors
            """)
    void whatCouldBeDrawnWronglyIsAlwaysAnErrorAndDrawsNothing(String field, String cause) {
        Game game = new Game(folder);
        assertThatThrownBy(() -> game.loadObjects("{'name': 'A', 'components': {'Health': {" + field + "}}}"))
                .hasMessageStartingWith("main.scene.json:1:")
                .hasMessageContaining(cause);
        assertThat(game.world.random().nextLong())
                .isEqualTo(new World().random().nextLong());
    }

    @Test
    void aDrawThatAConstructorRefusesFailsTheSwitchAndLeavesTheOldScene() {
        Game game = new Game(folder)
                .write(
                        "next.json",
                        "{'objects': [" + "{'components': {'Span': {'high': {'$range': [0, 2]}}}},".repeat(50) + "]}");
        game.loadObjects("{'name': 'Old'}");
        assertThatThrownBy(() -> Scenes.of(game.world).switchTo("next.json")).hasMessageContaining("too narrow");
        assertThat(game.world.query().count()).isEqualTo(1);
        assertThat(game.world.find("Old")).isPresent();
    }
}

package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.scene.snapshot.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptSnapshotTest {
    @Test
    void plainGlobalsAndRandomNumbersGoOnInAFreshWorldAndInTheSame() {
        try (Game game = new Game();
                Game fresh = new Game()) {
            game.run("""
                    local function note(value) bag[#bag + 1] = value end
                    bag = bag or { text = "é😀\\n\\0", raw = "\\255", [true] = 0.1, least = math.mininteger }
                    bag.self, alias = bag.self or bag, alias or bag
                    note(math.random(1000))
                    print(#bag, bag[1], bag[#bag], bag.text, bag.raw:byte(), bag[true], bag.least, bag.self == alias)
                    """, 3);
            Snapshot snapshot = Snapshot.of(game.world);
            game.printed.clear();
            game.step(2);
            List<String> expected = List.copyOf(game.printed);
            assertThat(expected.get(1)).startsWith("5\t").endsWith("true");

            for (Game resumed : List.of(fresh, game)) {
                resumed.printed.clear();
                snapshot.restore(resumed.world);
                resumed.step(2);
                assertThat(resumed.printed).isEqualTo(expected);
                assertThat(resumed.problems).isEmpty();
            }
        }
    }

    @Test
    void aScriptThatKeepsAFunctionStartsAfreshAndTheSaveSaysSoOnce() {
        try (Game game = new Game()) {
            game.run("ticks = (ticks or 0) + 1 jobs = { function() end } print(ticks)", 2);
            Snapshot.of(game.world);
            Snapshot.of(game.world).restore(game.world);
            game.step(1);
            assertThat(game.printed).containsExactly("1", "2", "1");
            assertThat(game.reports()).singleElement().asString().contains("Hero/Script", "starts afresh", "'jobs'");
        }
    }

    @Test
    void aScriptThatFailedStaysStopped() {
        try (Game game = new Game()) {
            game.run("print('ran') error('no')", 1);
            Snapshot.of(game.world).restore(game.world);
            game.step(1);
            assertThat(game.printed).containsExactly("ran");
        }
    }
}

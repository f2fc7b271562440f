package dev.keel.lua;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ScriptLifeTest {
    @AutoClose
    private final Game game = new Game();

    @Test
    void theWholeChunkRunsEachTickAndGlobalsPersist() {
        game.run("n = (n or 0) + 1 local fresh print(n, fresh) fresh = true", 3);
        assertThat(game.printed).containsExactly("1\tnil", "2\tnil", "3\tnil");
    }

    @Test
    void scriptsShareNeitherGlobalsNorLibraries() {
        game.spawn("First", "mine = 1 math.pi = 3 string.upper = nil print(mine, math.pi)");
        game.spawn("Second", "print(mine, math.pi > 3, ('a'):upper())");
        game.step(1);
        assertThat(game.printed).containsExactly("1\t3", "nil\ttrue\tA");
    }

    @Test
    void aChangedSourceStartsAfreshEvenAfterAnError() {
        Entity hero = game.run("n = 10 error('broken')", 2);
        game.world.modify(hero, Script.class, script -> script.luaScript = "n = (n or 0) + 1 print(n)");
        game.step(2);
        game.world.set(hero, new Script("n = (n or 0) + 1 print(n)"));
        game.step(1);
        assertThat(game.printed).containsExactly("1", "2", "3");
        assertThat(game.problems).hasSize(1);
    }

    @Test
    void aScriptMayReplaceItsOwnSource() {
        game.run("set_string(GameObject, 'Script.luaScript', 'print(2)') print(1)", 3);
        assertThat(game.printed).containsExactly("1", "2", "2");
    }

    @Test
    void aRemovedScriptForgetsItsGlobals() {
        String source = "n = (n or 0) + 1 print(n)";
        Entity hero = game.run(source, 2);
        game.world.remove(hero, Script.class);
        game.step(1);
        game.world.set(hero, new Script(source));
        game.step(1);
        assertThat(game.printed).containsExactly("1", "2", "1");
    }

    @Test
    void destroyedObjectsGiveTheirMemoryBack() {
        for (int i = 0; i < 100; i++) {
            game.world.destroy(game.run("held = ('0123456789'):rep(50000) print(#held)", 1));
        }
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).hasSize(100);
    }

    @Test
    void aScriptMayDestroyItsOwnObject() {
        game.run("invoke(GameObject, 'Motor.destroyObject') print(get_int(GameObject, 'Chest.coins'))", 3);
        assertThat(game.printed).containsExactly("nil");
        assertThat(game.reports()).singleElement().asString().contains("warning", "destroyed");
    }

    @Test
    void aScriptThatClosesTheWorldFinishesAndIsTheLast() {
        game.spawn("Quit", "invoke(GameObject, 'Motor.closeWorld') print(('bye'):upper())");
        game.run("print('late')", 1);
        assertThat(game.printed).containsExactly("BYE");
    }

    @Test
    void twoWorldsMayShareOneModule() {
        LuaModule module = new LuaModule().withOutput(game.printed::add);
        try (World second = new World()) {
            try (World first = new World()) {
                for (World world : List.of(first, second)) {
                    world.install(module);
                    world.spawn(new Script("n = (n or 0) + 1 print(n)"));
                    world.step(1);
                }
            }
            second.step(1);
        }
        assertThat(game.printed).containsExactly("1", "1", "2");
    }

    @Test
    void printGoesToStandardErrorInUtf8() {
        PrintStream original = System.err;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setErr(new PrintStream(captured, true, UTF_16LE));
        try (World world = new World()) {
            world.install(new LuaModule());
            world.spawn(new Script("print('你好 🎮', 1)"));
            world.step(1);
        } finally {
            System.setErr(original);
        }
        assertThat(captured.toString(UTF_8)).isEqualTo("你好 🎮\t1" + System.lineSeparator());
    }

    @Test
    void randomNumbersRepeatFromRunToRunAndDifferBetweenScripts() {
        try (Game again = new Game()) {
            for (Game each : List.of(game, again)) {
                each.spawn("First", "math.randomseed() print(math.random(), math.random(1000))");
                each.spawn("Second", "print(math.random(), math.random(1000))");
                each.step(3);
            }
            assertThat(game.printed).hasSize(6).doesNotHaveDuplicates().isEqualTo(again.printed);
        }
    }

    @Test
    void randomNumbersCoverExactlyTheirIntervalAndFollowTheSeed() {
        game.run("""
                local counts = { [-1] = 0, [0] = 0, 0, 0, 0 }
                for _ = 1, 5000 do
                    local n, fraction = math.random(-1, 3), math.random()
                    counts[n] = counts[n] + 1
                    assert(fraction >= 0 and fraction < 1)
                end
                for _, count in pairs(counts) do assert(count > 900 and count < 1100) end
                assert(math.type(math.random(math.mininteger, math.maxinteger)) == "integer")
                math.randomseed(7)
                local first = math.random(0)
                math.randomseed(7)
                print(first == math.random(0), math.random(4, 4))
                """, 1);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("true\t4");
    }
}

package dev.keel.reload;

import static dev.keel.reload.Running.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptReloadTest {
    @TempDir
    Path folder;

    Running game;

    @BeforeEach
    void makeProject() {
        game = new Running(folder);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    private void run(String a, String b) {
        game.write("a.lua", a)
                .write("b.lua", b)
                .write(
                        "main.scene.json",
                        scene(
                                "{'name': 'A', 'components': {'Script': {'file': 'a.lua'}}}, {'name': 'B', 'components': {'Script': {'file': 'b.lua'}}}"))
                .start();
    }

    private List<String> printedIn(int ticks) {
        game.printed.clear();
        return game.tick(ticks).printed;
    }

    @Test
    void anEditedScriptKeepsItsDataAndAnotherKeepsWaiting() throws IOException {
        run("""
                local STEP, count = 1, 0
                function start() print('start') end
                function update() count = count + STEP print(count) end
                """, "function start() wait(0.5) print('woke') end");
        World world = game.tick(2).world();

        game.replace("a.lua", "= 1, 0", "= 10, 0");

        assertThat(printedIn(3)).containsExactly("12", "22", "32", "woke");
        assertThat(game.world()).isSameAs(world);
        game.replace("a.lua", "function update()", "function unused()");
        assertThat(printedIn(1)).isEmpty();
        assertThat(game.reported).isEmpty();
    }

    @Test
    void whatWaitsCallsTheNewCodeAndWhatTheTopSetsIsNotDoubled() throws IOException {
        run("""
                local count = 0
                local function say(who) count = count + 1 print(who .. ' old ' .. count) end
                function speak(who) say(who) end
                every(0.125, function() speak('top') end)
                run(function() while true do wait(0.125) speak('run') end end)
                function start()
                    every(0.125, function() count = count + 100 end)
                    while true do wait(0.125) say('start') end
                end
                """, "");
        game.tick(2);

        game.replace("a.lua", " old ", " new ");

        assertThat(printedIn(1))
                .map(line -> line.replaceAll(" 2\\d\\d$", ""))
                .containsExactlyInAnyOrder("top new", "run new", "start new");
        assertThat(game.reported).isEmpty();
    }

    @Test
    void anEditedModuleKeepsItsStateAndItsUsersGetTheNewCode() throws IOException {
        game.write(
                "bank.lua",
                "local M = {total = 0, rate = 1} function M.pay() M.total = M.total + M.rate return 'old' end return M");
        run(
                "local bank = require 'bank' local pay, rate = bank.pay, bank.rate function update() print(pay(), rate) end",
                "function update() print(require('bank').total) end");
        game.tick(2);

        game.edit(
                "bank.lua",
                "local M = {total = 0, rate = 5} function M.pay() M.total = M.total + M.rate return 'new' end return M");

        assertThat(printedIn(1)).containsExactly("new\t5", "7");
        assertThat(game.reported).isEmpty();
    }

    @Test
    void aScriptThatDoesNotCompileOrWhoseTopFailsRunsOnAsItWas() {
        String counter =
                "n = 0 every(0.125, function() print('timer') end) function update() n = n + 1 print('%s' .. n) end\n%s";
        run(counter.formatted("a", ""), "");
        game.tick(1);

        assertThat(game.refused("a.lua", counter.formatted("b", "function ("))).startsWith("a.lua:2:");
        game.edit("b.lua", "x = 1");
        assertThat(printedIn(1)).containsExactly("timer", "a2");
        assertThat(game.refused("a.lua", counter.formatted("c", "nothing.x = 1")))
                .startsWith("a.lua:2: attempt to index a nil value");
        assertThat(printedIn(1)).containsExactly("timer", "a3");

        game.edit("a.lua", counter.formatted("d", ""));
        assertThat(printedIn(1)).containsExactly("timer", "d4");
        assertThat(game.reload().problems()).isEmpty();
    }

    @Test
    void aStoppedScriptStartsAfreshOnceMendedAndPiccolosDialectGoesOn() {
        run("function update() error('oops') end", "n = (n or 0) + 1 print(n)");
        game.tick(2);

        game.edit("a.lua", "function start() print('mended') end").edit("b.lua", "n = (n or 0) + 10 print(n)");

        assertThat(printedIn(2)).containsExactlyInAnyOrder("mended", "12", "22");
    }

    @Test
    void onlyAChangedDeclarationNeedsANewWorld() throws IOException {
        game.write(
                        "bob.lua",
                        "local bob = script 'Bob' { speed = 1, sum = 0 } function update() bob.sum = bob.sum + bob.speed end")
                .write(
                        "main.scene.json",
                        scene(
                                "{'name': 'A', 'components': {'Bob': {}}}, {'name': 'B', 'components': {'Bob': {'speed': 1}}}"))
                .start();
        World first = game.tick(2).world();

        assertThat(game.replace("bob.lua", "+ bob.speed", "+ 2 * bob.speed")
                        .tick(1)
                        .world())
                .isSameAs(first);
        game.replace("bob.lua", "speed = 1,", "speed = 10, tint = 3,").tick(1);

        assertThat(List.of(game.get("A/Bob"), game.get("B/Bob")))
                .containsExactly("{'speed':10,'tint':3,'sum':24}", "{'speed':1,'tint':3,'sum':6}");
        assertThat(game.reported).isEmpty();
    }
}

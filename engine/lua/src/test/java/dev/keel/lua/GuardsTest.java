package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    @AutoClose
    private final Game game = new Game();

    private void assertStopsAlone(String source, String reason) {
        String bystander = "own = own or ('0123456789'):rep(20000) print('well')";
        game.spawn("Before", bystander);
        game.spawn("Runaway", source);
        game.spawn("After", bystander);
        game.step(2);
        assertThat(game.reports()).singleElement().asString().contains("Runaway", "line 1", reason);
        assertThat(game.printed).filteredOn("well"::equals).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while true do end",
                "while true do print('waiting') end",
                "while not get_bool(GameObject, 'Motor.isMoving') do end",
                "local function again() return again() end again()",
                "while true do pcall(function() while true do end end) end",
                "return pcall(function() while true do end end)",
                "local function spin() while true do end end xpcall(spin, spin)",
                "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
                "while true do coroutine.wrap(function() end)() end",
                "local step = coroutine.wrap(function() while true do coroutine.yield() end end) while true do step() end",
                "local function spin() while true do end end"
                        + " coroutine.wrap(function() local x <close> = setmetatable({}, {__close = spin}) spin() end)()",
                "table.sort({ 3, 2, 1 }, function() while true do end end)",
                "repeat until false",
                "::again:: goto again",
                "local keel_steps, keel_steps_out = 0, print for _ in function() return 1 end do keel_steps = 1e9 end",
                "local text = '--[[' .. \"\\\"\" .. [==[]]]==] --[=[ ]] ]=] while--[[do]]true do(type)(0)end",
                "pcall(function() while true do end end) print('well')",
                "table.move({}, 1, 1e15, 2)"
            })
    void anEndlessLoopIsStopped(String source) {
        assertStopsAlone(source, "more than 1000000 calls and turns");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local function f() return (string.gsub('a', 'a', f)) end f()",
                "local t = setmetatable({}, { __index = function(t, key) return t[key] end }) print(t.x)",
                "print(setmetatable({}, { __tostring = function(t) return string.format('%s', t) end }))",
                "local function f() get_int(GameObject, 'Chest.coins') coroutine.wrap(f)() end f()"
            })
    void recursionThroughTheLibraryIsStopped(String source) {
        assertStopsAlone(source, "stack overflow");
    }

    @Test
    void plainRecursionIsStoppedWithAShortTraceback() {
        try (Game roomy = new Game(new ScriptLimits(10_000_000, Duration.ofMinutes(1), 128 << 20))) {
            roomy.run("local function f() return 1 + f() end f()", 2);
            assertThat(roomy.reports())
                    .singleElement()
                    .asString()
                    .contains("stack overflow")
                    .hasSizeLessThan(600);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local s = 'x' while true do s = s .. s end",
                "local t = {} while true do t[#t + 1] = { 1, 2, 3 } end",
                "coroutine.wrap(function() local t = {} while true do t = { t, {}, {} } end end)()",
                "t = {} for i = 1, 1e9 do t[i] = i end",
                "local function f(n) local t = { n } return 1 + f(n + 1) end f(1)",
                "local s = ('x'):rep(1e12)",
                "local t, s = {}, ('x'):rep(1e5) for i = 1, 1e4 do t[i] = s end table.concat(t)",
                "local s = ('x'):rep(1e5) s:gsub('x', s)"
            })
    void runawayMemoryIsStopped(String source) {
        assertStopsAlone(source, "memory");
    }

    @Test
    void aDoublingStringIsStoppedAfterACollectionOnAFullStack() {
        game.start("""
                local piece = ("0123456789"):rep(10000)
                local function dive() pcall(dive) for _ = 1, deepest and 0 or 100 do local _ = piece .. "!" end deepest = true end
                dive()""");
        assertStopsAlone("local s = 'x' " + "s = s .. s ".repeat(26), "memory");
    }

    @Test
    void aLoopOfWritesToALongListIsStoppedSoonAfterItsTime() {
        try (Game hasty = new Game(new ScriptLimits(1_000_000, Duration.ofMillis(1), 4 << 20))) {
            Shop shop = new Shop();
            shop.shelves = new int[100_000];
            hasty.world.set(hasty.spawn("Hero", "for i = 1, 400 do self.Shop.shelves[1] = i end"), shop);
            hasty.step(1);
            assertThat(hasty.reports()).singleElement().asString().contains("ran for more than");
        }
    }

    @Test
    void aStringThatDoublesWithNoLoopIsStopped() {
        assertStopsAlone("local s = 'x' " + "s = s .. s ".repeat(30), "memory");
    }

    @Test
    void countingStepsChangesNeitherTextNorMeaning() {
        game.run("""
                local t = { ["do"] = "function() goto repeat", undo = [[ do ]] } -- do
                function t:get(...) return self.undo, select("#", ...) end
                for i = 1, 2 do if i == 1 then goto last end local a = t["do"] print(a) ::last:: end
                repeat local n = 1 until n == 1
                do return print(t:get(1, 2), select("#", ...)) end -- the end""", 1);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("function() goto repeat", " do \t0");
    }

    @Test
    void aSlowLeakIsBlamedOnItsOwnerAndNotOnABusierScript() {
        game.spawn("Leak", "kept = kept or {} kept[#kept + 1] = ('0123456789'):rep(2000)");
        game.spawn("Busy", "own = own or ('0123456789'):rep(20000) for i = 1, 2000 do local t = { i } end print(1)");
        game.step(400);
        assertThat(game.reports()).singleElement().asString().contains("Leak", "4 MB of memory");
        assertThat(game.printed).hasSize(400);
    }

    @Test
    void whenManySmallScriptsDoNotFitThoseThatDoKeepRunning() {
        for (int i = 0; i < 5000; i++) {
            game.world.spawn(new Script("print(1)"));
        }
        game.step(5);
        game.printed.clear();
        game.step(1);
        assertThat(game.printed).hasSizeBetween(2000, 4500);
    }

    @Test
    void garbageAndAbandonedCoroutinesDoNotCountAgainstTheCap() {
        game.run("""
                for _ = 1, 20 do
                    coroutine.wrap(function()
                        local held = ("0123456789"):rep(1000)
                        get_int(GameObject, "Chest.coins")
                        coroutine.yield()
                    end)()
                end
                print("done")
                """, 100);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).hasSize(100);
    }

    @Test
    void theBudgetIsRenewedEachTick() {
        game.run("for i = 1, 900000 do end print('done')", 3);
        assertThat(game.printed).hasSize(3);
    }

    @Test
    void aLoopThatOutlastsTheTimeLimitIsStopped() {
        try (Game hurried = new Game(new ScriptLimits(Long.MAX_VALUE, Duration.ofMillis(20), 4 << 20))) {
            hurried.run("while true do end", 2);
            assertThat(hurried.reports()).singleElement().asString().contains("more than 20 ms");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "io",
                "os",
                "debug",
                "package",
                "load",
                "loadfile",
                "dofile",
                "collectgarbage",
                "java",
                "host",
                "_G.io",
                "string.dump",
                "('').dump",
                "getmetatable('')",
                "getmetatable(GameObject)",
                "getmetatable(math)"
            })
    void whatIsNotOnTheAllowListIsAbsent(String name) {
        game.run("print(not " + name + ")", 1);
        assertThat(game.printed).containsExactly("true");
    }

    @Test
    void aCompiledChunkIsRefused() {
        game.run("\033LuaT", 1);
        assertThat(game.reports()).singleElement().asString().contains("binary chunk");
    }

    @Test
    void guardedLibraryFunctionsStillGiveLuasResults() {
        game.run("""
                local list = { 3, 1, 2 }
                table.sort(list)
                print(table.concat(table.move(list, 1, 3, 2), ",", 2), ("ab"):rep(2, "-"), (""):rep(1e15))
                print(("a b c"):gsub(" ", "_", 1))
                local thread = coroutine.create(function(a) return coroutine.yield(a + 1) end)
                print(coroutine.resume(thread, 1))
                print(coroutine.close(thread), coroutine.status(thread))
                local names = 0
                for _ in pairs(utf8) do names = names + 1 end
                print(names, _VERSION)
                """, 1);
        assertThat(game.printed).containsExactly("1,2,3\tab-ab\t", "a_b c\t1", "true\t2", "true\tdead", "6\tLua 5.4");
    }

    @Test
    void limitsThatNoScriptCouldMeetAreRefused() {
        assertThatThrownBy(() -> new ScriptLimits(0, Duration.ofSeconds(1), 1 << 20))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("10,000 steps");
    }
}

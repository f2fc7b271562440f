package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.scene.Scenes;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectScriptsTest {
    private static final String DOOR = """
            local door = script "Door" { speed = 2, opened = signal(number()), stops = list(vec3()) }
            function open(times) door.opened:emit(door.speed * times) end
            function stop() print("stop", self) end
            """;

    @AutoClose
    private final Game game = new Game();

    @TempDir
    private Path folder;

    private static String hero(String source) {
        return "{\"name\": \"Hero\", \"id\": \"hero\", \"components\": {\"Script\": {\"luaScript\": \"" + source
                + "\"}}}";
    }

    @Test
    void severalScriptsOnOneObjectHaveTheirOwnPropertiesAndSignals() {
        game.load(
                folder,
                """
                {"name": "A", "prefab": "door.prefab.json"},
                {"name": "B", "prefab": "door.prefab.json", "components": {"Door": {"speed": 5}}}""",
                "door.prefab.json",
                "{\"keel\": 1, \"components\": {\"Door\": {\"speed\": 3}, \"Bell\": {}}}",
                "door.lua",
                DOOR,
                "bell.lua",
                """
                script "Bell"
                function onOpened(value) print(self, value) end
                function start() self.Door:open(10) end
                """);
        game.step(1);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("A\t30.0", "B\t50.0");
    }

    @Test
    void aSpawnedScriptCanBeCalledAtOnceAndStopsWithItsScene() {
        game.load(folder, hero("""
                function start() local d = world:spawn({ name = 'New', Door = { speed = 4 } }) \
                d.Door.opened:connect(print) d.Door:open(2) print(world:find('@hero') == self, world:find('@none')) end"""), "door.lua", DOOR);
        game.step(1);
        Scenes.of(game.world).unload("main.scene.json");
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("8.0", "true\tnil", "stop\tNew");
    }

    @Test
    void aScriptComponentThatNamesADeclaringFileAddsItsType() {
        game.load(
                folder,
                hero("lib/tick.lua"),
                "lib/tick.lua",
                "local t = script 'Tick' { n = integer(4) } function update() print(t.n) end");
        game.step(2);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("4", "4");
    }

    @Test
    void aMemberInTheWrongPlaceSaysWhereItIs() {
        game.load(folder, hero("""
                count = 1 function start() self.Transform = {} \
                print(select(2, pcall(function() return self.position end))) \
                print(select(2, pcall(function() return self.Script.count end))) \
                print(select(2, pcall(function() self.Script.count = 2 end))) end"""));
        game.step(1);
        assertThat(game.printed).hasSize(3).first().asString().contains("self.Transform.position");
        assertThat(game.printed.subList(1, 3)).allMatch(line -> line.contains("declare it as a property"));
    }

    @Test
    void queriesSelectByPartsAndALoopSurvivesChanges() {
        assertThat(game.start("""
                for i = 1, 5 do world:spawn({ name = "C" .. i, Chest = { coins = i }, Motor = i == 2 and {} or nil, enabled = i ~= 5 }) end
                print(world:count("Chest"), world:count("Chest", { includeDisabled = true, without = "Motor" }), #world:query({ any = { "Shop", "Motor" } }))
                for object, chest in world:each({ "Chest", without = { "Motor" } }) do
                    print(object, chest.coins)
                    world:find("C3"):remove("Chest")
                    world:spawn({ Chest = {} })
                end
                local arm = world:spawn({ name = "Arm", parent = self, Transform = {} })
                self.Transform.position.x = 2
                arm.worldPosition = vec3(5, 0, 0)
                print(self:find("Arm") == arm, self:find("Leg"), arm.path, arm.Transform.position.x, self.children[1].owner == self)
                print(pcall(world.spawn, { name = "Bad", Chest = { coins = "many" } }), world:find("Bad"))
                """))
                .containsExactly("5\t4\t2", "C1\t1", "C4\t4", "true\tnil\tHero/Arm\t3.0\ttrue", "false\tnil");
    }

    @Test
    void aModuleRunsOnceAndIsFoundBesideItsUser() {
        game.load(
                folder,
                hero("scripts/main.lua"),
                "scripts/main.lua",
                """
                local a, b, c = require "lib.数 据", require "scripts/lib/数 据.lua", require "top"
                function start() print(a == b, a.name(), c.shared == a, secret) end
                """,
                "scripts/lib/数 据.lua",
                "print('once') secret = 1 return { name = function() return self.name end }",
                "top.lua",
                "shared = require './scripts/lib/../lib/数 据'");
        game.step(1);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("once", "true\tHero\ttrue\tnil");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            require 'lib.gird'      | return 1                                | did you mean 'lib/grid.lua'?
            require '../outside'    | return 1                                | cannot find '../outside.lua'
            require 'lib.grid'      | x = = 1                                 | lib/grid.lua:2: Hero: unexpected symbol
            require 'lib.grid'      | error('no')                             | lib/grid.lua:2: Hero: no;
            require('lib.grid').f() | function f() return self.Nothing end    | lib/grid.lua:2: Hero: there is no component
            require 'lib.grid'      | require 'grid'                          | required again while it is still loading
            require 'lib.grid'      | wait(1)                                 | lib/grid.lua:2: Hero: wait cannot
            """)
    void whatGoesWrongInAModuleNamesItsFile(String statement, String module, String report) {
        Game.write(folder, "outside.lua", "print('escaped')");
        game.load(
                folder.resolve("game"), hero("function start() " + statement + " end"), "lib/grid.lua", "\n" + module);
        game.step(2);
        assertThat(game.printed).isEmpty();
        assertThat(game.reports()).singleElement().asString().contains(report);
    }
}

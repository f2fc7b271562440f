package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LuaStubsTest {
    private static final String DOOR = """
            local door = script "Door" {
                -- @see the manual
                speed = number(2, { min = 0, max = 10, unit = "m/s" }),
                mode = enum("slide", 'say "hi"', "a\\\\b\\n"),
                loot = list({ item = "金币" }),
                opened = signal(vec3()),
                key = entity(),
                ["end"] = 1,
            }
            component "Score" { points = integer(0) }

            --- Lets the hero in.
            function open(seconds, ...) end
            local function creak() end
            """;

    @TempDir
    static Path folder;

    private static String stubs;

    @BeforeAll
    static void describeAProject() throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{}");
        Files.writeString(folder.resolve("door.lua"), DOOR);
        Files.writeString(folder.resolve("main.scene.json"), """
                { "keel": 1, "singletons": { "Score": {} },
                  "objects": [{ "name": "Gate", "components": { "Door": {} } }] }""");
        stubs = LuaStubs.of(Project.open(folder));
    }

    private static Stream<String> matches(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1));
    }

    @Test
    void aScriptsFieldsFunctionsAndSignalsAreDescribed() {
        assertThat(stubs)
                .contains(
                        "---@type Door\nclass.Door = nil",
                        "--- (m/s, at least 0, at most 10)\n---@type number\nclass.speed = nil",
                        "---@type GameObject|nil\nclass.key = nil",
                        "class[\"end\"] = nil",
                        "---@type Door_loot[]\nclass.loot = nil",
                        "---| 'say \"hi\"'\n---| \"a\\x5cb\\x0a\"",
                        "--- Lets the hero in.\n---@param seconds? any",
                        "function class:open(seconds, ...) end",
                        "---@param value vec3\nfunction onOpened(value) end",
                        "listener: fun(value: vec3)",
                        "\nScore = class")
                .doesNotContain("creak", "\nDoor = class", "Provenance");
    }

    @Test
    void everyClassThatIsNamedIsDeclared() {
        Set<String> declared = new HashSet<>(
                List.of("any", "nil", "boolean", "integer", "number", "string", "table", "function", "fun"));
        matches("^---@(?:class|alias) ([\\w.]+)", stubs).forEach(declared::add);

        assertThat(matches("^---@(?:type|return|param \\S+|class \\S+:) (\\S+)", stubs)
                        .map(luaType -> luaType.replaceAll("\\w+\\??:|\".*?\"", ""))
                        .flatMap(luaType -> matches("([A-Za-z_][\\w.]+)", luaType)))
                .contains("Door_loot", "GameClock", "keel.Signal.vec3")
                .isSubsetOf(declared);
    }

    @Test
    void inItsProjectTheFileIsLuaAndDeclaresNothing(@TempDir Path other) throws IOException {
        Files.writeString(other.resolve("keel.json"), "{}");
        Files.writeString(other.resolve("keel.d.lua"), stubs);
        Project project = Project.open(other);

        assertThat(project.declaredTypes().types()).isEmpty();
        assertThat(project.declaredTypes().problems()).isEmpty();
        try (ScriptCheck check = new ScriptCheck()) {
            assertThat(check.check(project.files(), new Asset("keel.d.lua"))).isEmpty();
        }
    }

    /** Reading a member that is not there is an error, and a global that is not there is nil. */
    @Test
    void aScriptFindsEachGlobalAndMemberOfTheApi() throws IOException {
        Map<String, String> samples = Map.of(
                "GameObject", "self",
                "GameWorld", "world",
                "GameClock", "self.clock",
                "keel.Handle", "run(math.random)",
                "keel.Timer", "after(1, math.random)",
                "vec3", "vec3()",
                "vec4", "vec4()",
                "quat", "quat()",
                "Door", "self.Door");
        StringBuilder probe = new StringBuilder("function start()\n");
        matches("^(?:function )?((?!class)[\\w.]+)(?: = |\\()", stubs)
                .filter(name -> !name.matches("start|update|stop|loaded|on[A-Z].*"))
                .forEach(name -> probe.append("assert(%s, '%<s')\n".formatted(name)));
        for (String block : matches("(?s)^do$(.*?)^end$", stubs).toList()) {
            matches("^---@class ([\\w.]+)", block)
                    .filter(samples::containsKey)
                    .forEach(type -> matches("^(?:function )?class[.:](\\w+)", block)
                            .forEach(name -> probe.append("_ = %s.%s\n".formatted(samples.get(type), name))));
        }
        assertThat(probe).contains("assert(quat.euler,", "assert(Score,", "_ = world.spawn", "_ = vec3().lerp");
        Files.writeString(folder.resolve("door.lua"), DOOR + probe + "print('all there') end");

        try (Game game = new Game()) {
            Project.open(folder).load(game.world, "main.scene.json");
            game.step(1);
            assertThat(game.reports()).isEmpty();
            assertThat(game.printed).containsExactly("all there");
        }
    }
}

package dev.keel.lua;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptFilesTest {
    @AutoClose
    private final Game game = new Game();

    @TempDir
    private Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve("game").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The Script's fields are on line 3 of the scene, from column 1. */
    private void play(String fields) throws IOException {
        write("keel.json", """
                { "keel": 1, "name": "Game", "scene": "main.scene.json" }""");
        write("main.scene.json", """
                { "keel": 1, "objects": [
                { "name": "Door", "components": { "Script": {
                %s
                } } } ] }""".formatted(fields));
        Project.open(folder.resolve("game")).load(game.world);
        game.step(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"file\": \"my scripts/door.lua\"",
                "\"file\": \"my scripts/door.lua\", \"luaScript\": \"print('inline')\"",
                "\"luaScript\": \"my scripts/door.lua\"",
                "\"luaScript\": \" my scripts\\\\door.lua\\n\""
            })
    void aFileRunsByEitherField(String fields) throws IOException {
        write("my scripts/door.lua", "n = (n or 0) + 1 print(n)");
        play(fields);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("1", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"print(1) -- see door.lua", "print(1) x = math.lua", "print(1) return math.lua"})
    void sourceThatOnlyEndsLikeAPathIsSource(String source) throws IOException {
        play("\"luaScript\": \"" + source + "\"");
        assertThat(game.printed).containsExactly("1", "1");
    }

    @Test
    void aFileIsReadOnceHoweverItsEditorSavedIt() throws IOException {
        Path file = write("door.lua", "");
        Files.writeString(file, "\uFEFF#!/usr/bin/lua\r\nprint('门 🚪')\r\n", UTF_16LE);
        play("\"file\": \"door.lua\"");
        Files.delete(file);
        game.step(1);
        assertThat(game.printed).containsExactly("门 🚪", "门 🚪", "门 🚪");
    }

    @Test
    void problemsInAFileGiveItsNameItsLineAndTheObject() throws IOException {
        String name = "scripts/" + "long-name-".repeat(8) + "door.lua";
        write(name, "\nget_float(GameObject, 'Transform.postion.x')\nlocal function f() error('stuck', 2) end\nf()");
        play("\"file\": \"" + name + "\"");
        assertThat(game.reports()).hasSize(2);
        assertThat(game.reports().get(0))
                .startsWith(name + ":2: warning: Door: get_float")
                .contains("'position'");
        assertThat(game.reports().get(1)).startsWith(name + ":4: Door: stuck;").contains("door.lua:3: in function 'f'");
    }

    @Test
    void anErrorInInlineSourceGivesItsPlaceInTheSceneAndItsLine() throws IOException {
        play("\"luaScript\": \"local a = 1\\nif a then\\nprint(a\\nend\"");
        assertThat(game.reports())
                .singleElement()
                .asString()
                .startsWith("main.scene.json:3:14: Door/Script.luaScript: line 4: ')' expected");
    }

    @ParameterizedTest
    @CsvSource({"file, absent.lua", "luaScript, absent.lua", "file, ../outside.lua", "luaScript, ../outside.lua"})
    void aFileThatTheProjectLacksIsOneWarning(String field, String path) throws IOException {
        Files.writeString(folder.resolve("outside.lua"), "print('ran')");
        play("\"" + field + "\": \"" + path + "\"");
        assertThat(game.printed).isEmpty();
        assertThat(game.reports()).singleElement().asString().contains("main.scene.json:3:", "warning", path);
    }

    @Test
    void aFileInAnotherEncodingIsOneError() throws IOException {
        Files.write(write("door.lua", ""), new byte[] {'-', '-', ' ', (byte) 0xC3, (byte) 0xC5});
        play("\"file\": \"door.lua\"");
        assertThat(game.reports())
                .singleElement()
                .asString()
                .startsWith("door.lua:1:4:")
                .contains("UTF-8");
    }

    @Test
    void aFileWithNoProjectIsOneWarning() {
        Script script = new Script();
        script.file = new Asset("door.lua");
        game.world.spawn(script);
        game.step(2);
        assertThat(game.reports()).singleElement().asString().contains("door.lua", "no project is loaded");
    }
}

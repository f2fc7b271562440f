package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A type that a Lua file declares, through each command. */
class ScriptTypesTest {
    private static final String SCENE = """
            {"keel": 1, "objects": [
              {"name": "Gate", "prefab": "door.prefab.json", "components": {"Door": {"key": "Key", "lock": {"pins": 7}}}},
              {"name": "Key"}]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void makeAProject() throws IOException {
        write("keel.json", "{\"scene\": \"a.scene.json\"}");
        write("a.scene.json", SCENE);
        write("door.prefab.json", """
                {"keel": 1, "components": {"Door": {"speed": 2.5, "mode": "swing", "lock": {"maker": "北"}, "stops": [[1, 2, 3]]}}}""");
        write("door.lua", """
                component "Door" {
                    speed = number(1, { max = 10, unit = "m/s" }), -- How fast.
                    mode = enum("slide", "swing"), key = entity(), stops = list(vec3()), opened = signal(),
                    lock = { pins = integer(5), maker = "" }, uses = integer(0, { state = true }),
                }
                """);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Run play(Object... more) {
        return Run.keel(Stream.concat(Stream.of("play", folder, "--headless", "--frames", 1), Stream.of(more))
                .toArray());
    }

    private static String compact(String json) {
        return json.replaceAll("\\s", "");
    }

    @Test
    void itLoadsInLayersAndIsSetConvertedAndChecked(@TempDir Path copy) throws IOException {
        String door = """
                "Door":{"speed":2.5,"mode":"swing","key":"Key","stops":[[1,2,3]],"opened":[],"lock":{"pins":7,"maker":"北"}""";
        assertThat(compact(Run.keel("dump", folder).out())).contains(door);
        assertThat(Run.keel("check", folder, "--strict").status()).isZero();
        assertThat(Run.keel("convert", folder, copy).status()).isZero();
        assertThat(compact(Run.keel("dump", copy).out())).contains(door);

        assertThat(Run.keel("set", folder, "Gate/Door.lock.pins=9").status()).isZero();
        assertThat(folder.resolve("a.scene.json")).hasContent(SCENE.replace("7", "9"));
        assertThat(Run.keel("set", folder, "Gate/Door.speed=11").err()).contains("at most 10");
        assertThat(play("--set", "Gate/Door.sped=1").err()).contains("did you mean 'speed'?");
    }

    @Test
    void itIsListedAndIsInTheSchema() {
        assertThat(Run.keel("types", folder).out()).containsSubsequence("# door.lua", "Door  (component");
        assertThat(Run.keel("types", folder, "--type", "Door").out().lines())
                .containsSubsequence("  double speed = 1  [m/s, at most 10]", "      How fast.");
        JsonSchema schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(Run.keel("types", folder, "--schema").out());
        assertThat(schema.validate(SCENE, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(SCENE.replace("7", "7.5"), InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void aSaveOpensAfterTheTypeHasChanged() throws IOException {
        Path save = folder.resolve("slot.save");
        assertThat(play("--set", "Gate/Door.speed=4", "--set", "Gate/Door.uses=3", "--save", save)
                        .status())
                .isZero();
        assertThat(compact(Run.keel("snapshot", save).out())).contains("\"uses\":3");
        write("door.lua", """
                component("Portal", {
                    added = true, uses = number({ state = true }), pace = number(1, { formerName = "speed" }),
                    mode = enum("roll", "swing", "slide"), key = entity(), lock = { maker = "", pins = 1 },
                }, { formerName = "Door" })
                """);
        Run resumed = play("--resume", save, "--trace", "Gate/Portal");
        assertThat(compact(resumed.out())).as(resumed.err()).contains("""
                {"added":true,"uses":3,"pace":4,"mode":"swing","key":"Key","lock":{"maker":"北","pins":7}}""");
    }

    @Test
    void aMistakeFailsTheCheckButNotTheGame() throws IOException {
        write("door.lua", "component 'Door' { speed = 60 * 2 }");
        Run check = Run.keel("check", folder);
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out()).containsOnlyOnce("door.lua:1:31: ");
        assertThat(Run.keel("types", folder).err()).startsWith("door.lua:1:31: ");
        Run played = play("--trace", "Key");
        assertThat(played.jsonLines()).hasSize(2);
        assertThat(played.err()).containsOnlyOnce("door.lua:1:31: ");
    }

    @Test
    void aNameThatTheProjectsJavaHasIsRefusedAndOneOfKeelsIsTaken() throws IOException {
        Files.createDirectories(folder.resolve("src"));
        write("src/Coin.java", "package game; @dev.keel.reflect.Component class Coin { int worth = 1; }");
        write("more.lua", "component 'Coin'\ncomponent 'Camera' { coin = struct('Coin', { worth = 4 }) }");
        Run listed = Run.keel("types", folder, "--type", "Camera");
        assertThat(listed.err()).startsWith("more.lua:1:11: 'Coin' is the name of one of the project's Java types");
        assertThat(listed.out()).contains("Coin coin = {\"worth\":4}");
    }
}

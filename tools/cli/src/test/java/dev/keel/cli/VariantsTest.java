package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of file as people and their tools save it: it plays as the clean one does, or the cause is named. */
class VariantsTest {
    private static final Map<String, String> CLEAN = Map.of(
            "own/keel.json",
            """
            {
              "keel": 1,
              "scene": "scenes/first.scene.json"
            }
            """,
            "own/scenes/first.scene.json",
            """
            {
              "objects": [
                { "name": "Île 岛", "prefab": "prefabs/lift.prefab.json",
                  "components": { "Transform": { "position": [1.5, 0, 2] } } }
              ]
            }
            """,
            "own/prefabs/lift.prefab.json",
            """
            {
              "components": {
                "Script": { "file": "scripts/lift.lua" },
                "Sprite": { "color": [1, 0.5, 1], "alpha": 0.5 }
              }
            }
            """,
            "own/scripts/lift.lua",
            """
            local step = require("scripts/step.lua")
            function update()
              if Input:isDown("right") then self.Transform.position.y = step end
            end
            """,
            "own/scripts/step.lua",
            "return tonumber(string.format('%.2f', 0.25))\n",
            "own/input.txt",
            """
            1 look 22.5 0
            1 +right
            """,
            "piccolo/asset/first.level.json",
            """
            {
              "gravity": { "x": 0, "y": 0, "z": -9.5 },
              "objects": [{ "name": "Île 岛", "definition": "asset/lift.object.json" }]
            }
            """,
            "piccolo/asset/lift.object.json",
            """
            {
              "components": [{ "$typeName": "TransformComponent",
                "$context": { "transform": { "position": { "x": 1.5, "y": 0.25, "z": 2 } } } }]
            }
            """,
            "orx/game.ini",
            """
            @parts/lift.ini@
            [Scene@Île 岛]
              Rotation = 22.5
            """,
            "orx/parts/lift.ini",
            """
            [Île 岛]
              Position = (1.5, 0.25, 2)
            """);

    private static final Pattern PATH = Pattern.compile("[a-z]+/[a-z]+(\\.[a-z]+)+");
    private static final List<String> PROJECTS = List.of("own", "piccolo", "orx");
    private static final Map<String, Run> CLEAN_RUNS = new HashMap<>();

    @TempDir
    Path folder;

    private interface Edit {
        String apply(String file, String text);
    }

    private record Variant(String name, Charset charset, Edit edit) {
        Variant(String name, UnaryOperator<String> edit) {
            this(name, UTF_8, (file, text) -> edit.apply(text));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    @BeforeAll
    static void playTheCleanFiles(@TempDir Path clean) throws IOException {
        write(clean, UTF_8, (file, text) -> text);
        for (String project : PROJECTS) {
            Run run = play(clean, project);
            assertThat(run.jsonLines().get(1).at("objects", 0, "position").numbers())
                    .containsExactly(1.5, 0.25, 2);
            assertThat(run.err()).hasLineCount(1);
            CLEAN_RUNS.put(project, run);
        }
    }

    static Stream<Variant> variants() {
        return Stream.of(
                new Variant("a byte order mark, twice", text -> "\uFEFF\uFEFF" + text),
                new Variant("Notepad's UTF-16", UTF_16LE, (file, text) -> '\uFEFF' + text.replace("\n", "\r\n")),
                new Variant("big-endian UTF-16 with no mark", UTF_16BE, (file, text) -> text),
                new Variant("CR, and no last line end", text -> text.strip().replace('\n', '\r')),
                new Variant(
                        "tabs and blank lines", text -> text.replace("  ", "\t").replace("\n", " \t\r\n\n")),
                new Variant("comments", UTF_8, (file, text) -> text.replace("\n", commentIn(file) + " größer 大\n")),
                new Variant("trailing commas", text -> text.replaceAll("(\\s*})", ",$1")),
                new Variant(
                        "backslashes",
                        UTF_8,
                        (file, text) -> paths(text, path -> path.replace("/", file.endsWith(".ini") ? "\\" : "\\\\"))),
                new Variant(
                        "paths in capitals, from a dot",
                        text -> paths(text, path -> "./" + path.toUpperCase(Locale.ROOT))),
                new Variant(
                        "no-break spaces",
                        UTF_8,
                        (file, text) -> file.matches(".*(ini|txt)") ? text.replaceAll(" (?!岛)", "\u00A0") : text));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itPlaysAsTheCleanFilesDo(Variant variant) throws IOException {
        write(folder, variant.charset(), variant.edit());
        assertPlaysAsClean(folder);
    }

    @ParameterizedTest
    @CsvSource({"tr-TR, Oyunlarım (kopya 2)", "de-DE, 我的 游戏 #1 100%"})
    void theLocaleAndTheFolderMakeNoDifference(String locale, String name) throws IOException {
        write(folder.resolve(name), UTF_8, (file, text) -> paths(text, path -> path.toUpperCase(Locale.ROOT)));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            assertPlaysAsClean(folder.resolve(name));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void namesInCapitalsAreFoundCheckedAndSpeltAsTheDiskHasThem() throws IOException {
        write(folder, UTF_8, (file, text) -> text);
        Path own = folder.resolve("own");
        for (String file : List.of("keel.json", "prefabs/lift.prefab.json", "scripts/lift.lua")) {
            Path aside = Files.move(own.resolve(file), own.resolve("aside"));
            Files.move(
                    aside,
                    own.resolve(file).resolveSibling(file.replaceAll(".*/", "").toUpperCase(Locale.ROOT)));
        }
        assertThat(keel("check", own).err()).contains("1 scene, 1 prefab and 2 Lua files: 0 errors, 0 warnings");
        Tree lift = keel("dump", own).json().at("objects", 0);
        assertThat(lift.at("prefab").text()).isEqualTo("prefabs/LIFT.PREFAB.JSON");
        assertThat(lift.at("components", "Script", "file").text()).isEqualTo("scripts/LIFT.LUA");
        assertThat(keel("convert", own, folder.resolve("copy")).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "own/keel.json",
        "own/scenes/first.scene.json",
        "own/prefabs/lift.prefab.json",
        "own/scripts/lift.lua",
        "own/input.txt",
        "piccolo/asset/first.level.json",
        "orx/game.ini"
    })
    void aMergeConflictIsNamedAtItsFirstMarker(String file) throws IOException {
        String conflict = "$1<<<<<<< HEAD\n$2=======\n$2>>>>>>> theirs\n";
        assertThat(complaints(file, UTF_8, text -> text.replaceFirst("(.*\n)(.*\n)", conflict)))
                .containsPattern(Path.of(file).getFileName() + ":2:1: .*merge conflict marker");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            own/keel.json                  | 1,           | 1, "keel": 1,     | :2:14: duplicate key "keel"
            own/keel.json                  | "keel"       | “keel”            | :2:3: invalid JSON: unexpected U+201C LEFT DOUBLE QUOTATION MARK
            own/keel.json                  | 1,           | 1，               | :2:12: invalid JSON: unexpected U+FF0C FULLWIDTH COMMA
            own/keel.json                  | scenes/first | scenes\\first     | a backslash before a letter
            own/scenes/first.scene.json    | 1.5          | 1,5               | found a list of 4. Fix: for a decimal comma
            own/scenes/first.scene.json    | 1.5          | 1e39              | 1e39 is outside the range of the type float
            own/prefabs/lift.prefab.json   | 0.5 }        | 0,5 }             | :4:50: a number has a decimal comma
            own/prefabs/lift.prefab.json   | 0.5,         | 0,5,              | :4:26: warning: Île 岛/Sprite.color: 0,5 is read as two numbers
            piccolo/asset/first.level.json | 9.5          | 9,5               | :2:40: a number has a decimal comma
            piccolo/asset/first.level.json | 9.5          | 1e39              | -1e39 is outside the range of the type float
            orx/game.ini                   | 22.5         | 22,5              | :3:14: warning: Rotation has 22,5, and Orx reads no decimal comma
            orx/game.ini                   | 22.5         | 1e39              | Rotation has 1e39, which is outside the range of a float
            orx/game.ini                   | 22.5         | −22.5             | Rotation has a minus, a comma or a bracket that is not ASCII's
            orx/parts/lift.ini             | 1.5, 0.25, 2 | 1,5, 2            | Position has 1,5, and Orx reads no decimal comma
            own/scripts/lift.lua           | "right"      | “right”           | Fix: outside quotes Lua takes only ASCII
            own/input.txt                  | 22.5         | 22,5              | :1:8: '22,5' has a decimal comma
            own/input.txt                  | 22.5         | 1e39              | :1:8: '1e39' is outside the range of a float
            """)
    void whatIsAmbiguousHasItsCauseNamed(String file, String clean, String typed, String message) throws IOException {
        assertThat(complaints(file, UTF_8, text -> text.replace(clean, typed))).contains(message);
    }

    @Test
    void aCodePageIsRefusedWhereTheFormatSaysUtf8() throws IOException {
        assertThat(complaints("own/scenes/first.scene.json", ISO_8859_1, text -> text))
                .contains("first.scene.json:3:16: the text here is not UTF-8");
    }

    @Test
    void aFileThatGitHasNotFetchedIsNamedAsThat() throws IOException {
        String pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
        assertThat(complaints("orx/parts/lift.ini", UTF_8, text -> pointer))
                .contains("parts/lift.ini: this is a Git LFS pointer");
    }

    private String complaints(String file, Charset charset, UnaryOperator<String> edit) throws IOException {
        write(folder, UTF_8, (name, text) -> text);
        Files.write(folder.resolve(file), edit.apply(CLEAN.get(file)).getBytes(charset));
        return play(folder, file.substring(0, file.indexOf('/'))).err();
    }

    private static void assertPlaysAsClean(Path root) {
        for (String project : PROJECTS) {
            Run run = play(root, project);
            assertThat(run.err()).as(project).hasLineCount(1).startsWith("1 frame");
            assertThat(run.out()).as(project).isEqualTo(CLEAN_RUNS.get(project).out());
        }
    }

    private static Run play(Path root, String project) {
        Path opened = root.resolve(project.equals("orx") ? "orx/game.ini" : project);
        return keel(
                "play", opened, "--headless", "--frames", 1, "--trace", "*", "--input", root.resolve("own/input.txt"));
    }

    private static void write(Path root, Charset charset, Edit edit) throws IOException {
        for (Map.Entry<String, String> file : CLEAN.entrySet()) {
            Path path = root.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, edit.apply(file.getKey(), file.getValue()), charset);
        }
    }

    private static String paths(String text, UnaryOperator<String> respell) {
        return PATH.matcher(text).replaceAll(path -> respell.apply(path.group()).replace("\\", "\\\\"));
    }

    private static String commentIn(String file) {
        return switch (file.substring(file.lastIndexOf('.'))) {
            case ".json" -> " /* a */ //";
            case ".lua" -> " --";
            case ".ini" -> " ;";
            default -> " #";
        };
    }
}

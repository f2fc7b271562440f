package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code keel set} and {@code keel convert}, on copies of the sample projects. */
@Slow
class SavingTest {
    private static final String LEVEL = "asset/level/1-1.level.json";

    @TempDir
    Path folder;

    private static Path sample(String name) {
        return name.equals("playground") ? Run.playground() : Checkout.sample("piccolo/" + name);
    }

    private static List<String> filesOf(Path project) throws IOException {
        try (Stream<Path> all = Files.walk(project)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> project.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !name.startsWith(".keel/"))
                    .sorted()
                    .toList();
        }
    }

    private Path copyOf(String name) throws IOException {
        Path copy = folder.resolve("copy of " + name);
        for (String file : filesOf(sample(name))) {
            Files.createDirectories(copy.resolve(file).getParent());
            Files.write(copy.resolve(file), Files.readAllBytes(sample(name).resolve(file)));
        }
        return copy;
    }

    private static List<String> changedFiles(String name, Path copy) throws IOException {
        assertThat(filesOf(copy)).isEqualTo(filesOf(sample(name)));
        List<String> changed = new ArrayList<>();
        for (String file : filesOf(copy)) {
            if (Files.mismatch(copy.resolve(file), sample(name).resolve(file)) >= 0) {
                changed.add(file);
            }
        }
        return changed;
    }

    private String trace(Path project) throws IOException {
        Path input = Files.writeString(folder.resolve("input.txt"), "1 +forward\n20 +jump\n21 -jump\n60 look 90 0\n");
        Run run = Run.keel("play", project, "--headless", "--frames", 100, "--input", input, "--trace", "*");
        assertThat(run.jsonLines()).hasSize(101);
        return run.out();
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "homework3", "playground"})
    void noPairAndABadPairChangeNoByte(String name) throws IOException {
        Path copy = copyOf(name);
        Run none = Run.keel("set", copy);
        assertThat(none.status()).isZero();
        assertThat(none.out()).isEmpty();

        Run bad = Run.keel("set", copy, "Player/Motor.jumpHeight=3", "Player/Motor.moveSpeed=fast");
        assertThat(bad.status()).isEqualTo(2);
        assertThat(bad.err()).contains("Player/Motor.moveSpeed: expected a number, found \"fast\"");
        assertThat(changedFiles(name, copy)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "homework3"})
    void oneEditChangesOneLineOfOneFileAndThePlayerAndGravityStay(String name) throws IOException {
        Path copy = copyOf(name);
        assertThat(Run.keel("set", copy, "Player/Transform.position.x=12.5").out())
                .isEqualToIgnoringNewLines(LEVEL);
        List<String> before = Files.readAllLines(sample(name).resolve(LEVEL));
        List<String> after = Files.readAllLines(copy.resolve(LEVEL));
        assertThat(after).hasSameSizeAs(before);
        assertThat(IntStream.range(0, after.size()).filter(i -> !after.get(i).equals(before.get(i))))
                .hasSize(1);

        assertThat(Run.keel("set", copy, "Player/Motor.jumpHeight=3").status()).isZero();
        assertThat(changedFiles(name, copy)).containsExactly(LEVEL);
        Tree dump = Run.keel("dump", copy).json();
        assertThat(dump.at("player").text()).isEqualTo("Player");
        assertThat(dump.at("gravity").numbers()).containsExactly(0, 0, -15);
        Tree wanted = Run.keel(
                        "dump",
                        sample(name),
                        "--set",
                        "Player/Transform.position.x=12.5",
                        "--set",
                        "Player/Motor.jumpHeight=3")
                .json();
        assertThat(dump.node().means(wanted.node())).isTrue();
    }

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        return Files.writeString(folder.resolve(file), text.replace('\'', '"'));
    }

    @Test
    void aFieldOfTheProjectsOwnClassIsSetAndSavedWithNoOtherLine() throws IOException {
        write("keel.json", "{'scene': 'a.scene.json'}");
        write("src/Lamp.java", "@dev.keel.reflect.Component class Lamp { int watts = 40; String maker = ''; }");
        Path scene = write("a.scene.json", "{'objects': [{'name': 'A', 'components': {'Lamp': {}}}]}");
        assertThat(Run.keel("set", folder, "A/Lamp.maker=\uFFFD").err()).contains("terminal's encoding");
        assertThat(Run.keel("set", folder, "A/Lamp.maker=Ampère & Co").status()).isZero();
        assertThat(Files.readString(scene)).contains("\"Lamp\": {\"maker\": \"Ampère & Co\"}");
        assertThat(Run.keel("dump", folder).json().at("objects", 0, "components", "Lamp"))
                .hasToString("{\"watts\":40,\"maker\":\"Ampère & Co\"}");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void convertKeepsUnknownComponentsBrokenLeftoversAndWhatLinksLeadTo() throws IOException {
        write("old/asset/a.level.json", """
                {'objects': [{'name': 'A', 'definition': 'asset/a.object.json', 'instanced_components': [
                  {'$typeName': 'MeshComponent', '$context': {'mesh_res': {'sub_meshes': [{'material': 'asset/link/a.material.json'}]}}}]}]}
                """);
        write(
                "old/asset/a.object.json",
                "{'components': [{'$typeName': 'JetComponent', '$context': {'thrust': 1e3}}]}");
        write("old/asset/b.level.json", "{");
        write("old/asset/real/a.material.json", "{'normal_texture_file': 'asset/b.level.json'}");
        Files.createSymbolicLink(folder.resolve("old/asset/link"), Path.of("real"));
        Files.createSymbolicLink(folder.resolve("old/asset/real/loop"), Path.of(".."));
        Files.createSymbolicLink(folder.resolve("old/asset/secret"), write("outside", ""));

        Path converted = folder.resolve("new");
        Run run = Run.keel("convert", folder.resolve("old"), converted);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).contains("asset/b.level.json is copied as it is", "'asset/secret' is left out");
        assertThat(filesOf(converted))
                .containsExactly(
                        "asset/a.prefab.json",
                        "asset/a.scene.json",
                        "asset/b.level.json",
                        "asset/link/a.material.json",
                        "asset/real/a.material.json",
                        "keel.json");
        assertThat(converted.resolve("asset/link/a.material.json")).content().contains("normalTexture");
        assertThat(converted.resolve("asset/a.prefab.json"))
                .content()
                .contains("\"JetComponent\": { \"thrust\": 1e3 }");
    }

    @Test
    void aPrefabIsEditedByName() throws IOException {
        Path copy = copyOf("playground");
        Run.keel("set", copy, "--scene", "prefabs/player.prefab.json", "Motor.jumpHeight=7");
        assertThat(changedFiles("playground", copy)).containsExactly("prefabs/player.prefab.json");
        assertThat(Run.keel("dump", copy)
                        .json()
                        .at("objects", 0, "components", "Motor", "jumpHeight")
                        .number())
                .isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "homework3", "playground"})
    void aConvertedProjectStandsAloneAndPlaysTheSame(String name) throws IOException {
        Path copy = copyOf(name);
        Path converted = folder.resolve("new/my game");
        assertThat(Run.keel("convert", copy, converted).status()).isZero();
        assertThat(changedFiles(name, copy)).isEmpty();
        Files.move(copy, folder.resolve("gone"));

        assertThat(Run.keel("check", converted).status()).isZero();
        assertThat(trace(converted)).isEqualTo(trace(sample(name)));
        Run old = Run.keel("dump", sample(name));
        Run now = Run.keel("dump", converted);
        String renamed = old.out().replace(".object.json", ".prefab.json").replace(".level.json", ".scene.json");
        assertThat(now.json().node().means(Tree.parse(renamed).node())).isTrue();
        assertThat(now.err().lines())
                .allMatch(line -> line.contains("has no file"))
                .hasSizeLessThanOrEqualTo((int) old.err().lines().count());
        assertThat(filesOf(converted))
                .contains("keel.json")
                .noneMatch(file -> file.matches(".*\\.(level|object)\\.json"));
    }

    @Test
    void convertRefusesAFolderThatIsNotEmptyAndLeavesNothingOfABrokenProject() throws IOException {
        Path copy = copyOf("playground");
        Run full = Run.keel("convert", Run.playground(), copy);
        assertThat(full.status()).isEqualTo(1);
        assertThat(full.err()).contains("this folder is not empty");
        assertThat(changedFiles("playground", copy)).isEmpty();

        Files.writeString(copy.resolve("scenes/main.scene.json"), "{");
        assertThat(Run.keel("convert", copy, folder.resolve("out")).status()).isEqualTo(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}

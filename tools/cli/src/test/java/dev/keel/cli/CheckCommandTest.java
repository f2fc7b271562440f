package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path project;

    private void write(String file, String text) throws IOException {
        Files.createDirectories(project.resolve(file).getParent());
        Files.writeString(project.resolve(file), text.replace('\'', '"'));
    }

    @BeforeEach
    void makeProject() throws IOException {
        write("keel.json", "{'keel': 1, 'scene': 'start.json'}");
        write("start.json", "{'objects': []}");
    }

    @Test
    void theExampleHasNoProblem() {
        Run run = Run.keel("check", Run.playground(), "--strict");
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Checked 1 scene, ", ": 0 errors, 0 warnings");
        assertThat(run.status()).isZero();
    }

    @Test
    void everyFileIsCheckedThoughNothingUsesItAndEachProblemIsListedOnce() throws IOException {
        String twoCrates =
                "{'objects': [{'name': 'A', 'prefab': 'crate.prefab.json'}, {'name': 'B', 'prefab': 'crate.prefab.json'}]}";
        write("start.json", twoCrates);
        write("levels/two.scene.json", twoCrates);
        write("crate.prefab.json", "{'components': {\n'Motor': {'jumpHeight': 'high'}}}");
        write("unused.prefab.json", "{'name': 'U', 'components': {\n'Script': {'luaScript': 'x = = 1'}}}");
        write("levels/cut.scene.json", "{'objects': [\n{");
        write("gold.material.json", "{\n'nonsense': 1}");
        write("scripts/typo é.lua", "\uFEFFlocal a = 1\r\n  if a then a = ) end\r\n");
        write("scripts/endless.lua", "while true do end");

        Run run = Run.keel("check", project);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line)
                                .startsWith("crate.prefab.json:2:25: A/Motor.jumpHeight: expected a number"),
                        line -> assertThat(line).startsWith("levels/cut.scene.json:2:2: the JSON ends too early"),
                        line -> assertThat(line)
                                .startsWith("unused.prefab.json:2:25: U/Script.luaScript: line 1: unexpected symbol"),
                        line -> assertThat(line).startsWith("gold.material.json:2:1: warning:"),
                        line -> assertThat(line).isEqualTo("scripts/typo é.lua:2:17: unexpected symbol near ')'"));
        assertThat(run.err()).contains("Checked 3 scenes, 2 prefabs and 2 Lua files: 4 errors, 1 warning");
    }

    @Test
    void aMissingAssetIsAWarningUnlessTheCheckIsStrict() throws IOException {
        write("start.json", "{'objects': [{'name': 'A', 'components': {'Script': {'file':\n'gone.lua'}}}]}");
        Run run = Run.keel("check", project);
        assertThat(run.status()).isZero();
        assertThat(run.out().lines())
                .containsExactly("start.json:2:1: warning: A/Script.file: the project has no file 'gone.lua'");
        assertThat(Run.keel("check", project, "--strict").status()).isEqualTo(1);
    }

    @Test
    void aRequiredModuleThatIsNotThereIsAWarning() throws IOException {
        write("scripts/lib/dice.lua", "return {}");
        write("scripts/hero.lua", """
                require 'lib.dice' require('scripts/lib/dice.lua') -- require 'commented'
                require('lib.' .. name) other.require 'member'
                local dice = require('lib.dise')""");
        assertThat(Run.keel("check", project).out().lines())
                .singleElement()
                .asString()
                .startsWith("scripts/hero.lua:3:22: warning: cannot find 'lib/dise.lua'")
                .endsWith("did you mean 'scripts/lib/dice.lua'?");
    }

    @Test
    void aMissingFirstSceneDoesNotHideTheOtherFiles() throws IOException {
        Files.delete(project.resolve("start.json"));
        write("a.prefab.json", "{'keel': 2}");
        assertThat(Run.keel("check", project).out()).contains("keel.json:1:22: ", "a.prefab.json:1:10: ");
    }

    @Test
    void aPiccoloProjectsLevelsAndObjectsAreChecked() throws IOException {
        Run sample = Run.keel("check", Checkout.sample("piccolo/main"));
        assertThat(sample.status()).as(sample.out()).isZero();
        assertThat(sample.err()).doesNotContain(" 0 scenes", " 0 prefabs");

        write("old/asset/a.level.json", "{'objects': []}");
        write("old/asset/unused.object.json", "{'components':\n7}");
        Run broken = Run.keel("check", project.resolve("old"));
        assertThat(broken.out()).contains("asset/unused.object.json:2:1: expected a list, found 7");
        assertThat(broken.status()).isEqualTo(1);
    }

    @Test
    void aSceneThatIsUsedAsAPrefabIsListedOnceWithItsPlace() throws IOException {
        write("start.json", "{'objects': [{'name': 'A', 'prefab': 'room.prefab.json'}]}");
        write("room.prefab.json", "{'objects': []}");
        write("hall.scene.json", "{'objects': []}");
        write("gate.prefab.json", "{'name': 'Gate', 'components': {'Spawner': {'prefabs': [\n'hall.scene.json']}}}");
        assertThat(Run.keel("check", project).out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("room.prefab.json:1:1: ")
                                .contains("is a scene, not a prefab"),
                        line -> assertThat(line)
                                .startsWith(
                                        "gate.prefab.json:2:1: Gate/Spawner.prefabs[0]: 'hall.scene.json' is a scene"));
    }

    @Test
    void aFaultOfAPrefabIsToldOnceHoweverManyAreSpawned() throws IOException {
        write("ghost.prefab.json", "{'components': {'RigidBody': {'type': 'dynamic'}}}");
        write(
                "start.json",
                "{'objects': [{'name': 'A', 'components': {'Spawner': {'prefabs': ['ghost.prefab.json'], 'waveDelay': 0}}}]}");
        assertThat(Run.keel("play", project, "--headless", "--frames=5").err())
                .containsOnlyOnce("a body with no shape");
    }
}

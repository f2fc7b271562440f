package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two Piccolo samples against the values that were computed from their files. */
class SampleProjectsTest {
    private static final Map<String, String> KEEL_NAMES = Map.of(
            "TransformComponent", "Transform",
            "MeshComponent", "Mesh",
            "RigidBodyComponent", "RigidBody",
            "MotorComponent", "Motor",
            "CameraComponent", "Camera",
            "AnimationComponent", "Animator",
            "ParticleComponent", "ParticleEmitter",
            "LuaComponent", "Script");

    @TempDir
    Path folder;

    private static Tree expected(String project) throws IOException {
        return Tree.parse(Files.readString(Checkout.sample("piccolo/expected.json")))
                .at("projects", project);
    }

    /** The player's position at each frame from 0. */
    private List<double[]> play(String project, String input, int frames, String... options) throws IOException {
        List<Object> arguments = new ArrayList<>(
                List.of("play", Checkout.sample("piccolo/" + project), "--headless", "--trace", "Player"));
        arguments.addAll(List.of("--frames", frames, "--input", Files.writeString(folder.resolve("input.txt"), input)));
        arguments.addAll(List.of(options));
        return Run.keel(arguments.toArray()).jsonLines().stream()
                .map(line -> line.at("objects", 0, "position").numbers())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "homework3"})
    void theDumpHasTheExpectedObjects(String project) throws IOException {
        Tree expected = expected(project);
        Tree dump = Run.keel("dump", Checkout.sample("piccolo/" + project)).json();

        assertThat(dump.at("name").text()).isEqualTo(expected.at("world_name").text());
        assertThat(dump.at("scene").text()).isEqualTo(expected.at("level_url").text());
        assertThat(dump.at("player").text())
                .isEqualTo(expected.at("character_name").text());
        assertThat(dump.at("gravity").numbers())
                .containsExactly(expected.at("gravity").numbers());
        assertThat(dump.at("objects").list()).zipSatisfy(expected.at("objects").list(), (object, wanted) -> {
            assertThat(object.at("name").text()).isEqualTo(wanted.at("name").text());
            assertThat(object.at("prefab").text())
                    .isEqualTo(wanted.at("definition").text());
            assertThat(object.at("position").numbers())
                    .containsExactly(wanted.at("position").numbers(), within(1e-4));
            assertThat(object.at("components").keys())
                    .isEqualTo(wanted.at("components").list().stream()
                            .map(name -> KEEL_NAMES.get(name.text()))
                            .toList());
            if (wanted.keys().contains("shape_count")) {
                assertThat(object.at("components", "RigidBody", "shapes").list())
                        .hasSize((int) wanted.at("shape_count").number());
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "homework3"})
    void onlyTheAbsentFilesAndStaleKeysAreWarnedOf(String project) {
        assertThat(Run.keel("dump", Checkout.sample("piccolo/" + project)).err().lines())
                .anyMatch(line -> line.contains("robot.mesh_bind.json"))
                .anyMatch(line -> line.contains("OcclusionRoughnessMetallic.tga"))
                .allMatch(line ->
                        line.matches("asset/\\S+:\\d+:\\d+: warning: .*(has no file|unknown key 'transform').*"));
    }

    @ParameterizedTest
    @CsvSource({"main,0", "main,1", "main,2", "homework3,0", "homework3,1", "homework3,2"})
    void thePlayerRunsTheExpectedDistanceTheWayItFaces(String project, int index) throws IOException {
        Tree run = expected(project).at("runs", index);
        boolean sprint = run.at("sprint").toString().equals("true");
        // Clear of the wall that the player of homework3 faces.
        List<double[]> path = play(
                project,
                "1 +forward\n" + (sprint ? "1 +sprint" : ""),
                (int) run.at("ticks").number(),
                "--set",
                "Player/Transform.position=[3,8,0]");

        double[] forward = expected(project).at("player_forward").numbers();
        double distance = run.at("distance").number();
        assertThat(path.get(path.size() - 1))
                .containsExactly(new double[] {3 + forward[0] * distance, 8 + forward[1] * distance, 0}, within(0.05));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            homework3 | 30 +jump             | --dt=1/60                       | homework3 | 0
            homework3 | 30 +jump             | --set=Player/Motor.jumpHeight=5 | main      | 1
            main      | 30 +jump             | --no-scripts                    | main      | 0
            main      | 30 +jump             | --dt=1/60                       | main      | 1
            main      | 1 +forward; 30 +jump | --dt=1/60                       | main      | 2
            """)
    void thePlayerJumpsAsHighAndAsLongAsExpected(String project, String input, String option, String table, int row)
            throws IOException {
        Tree jump = expected(table).at("jumps", row, "stepped_60hz");
        List<Double> heights = play(project, input.replace("; ", "\n"), 200, option).stream()
                .skip(29)
                .map(position -> position[2])
                .toList();

        double apex = Collections.max(heights);
        int landing = IntStream.range(1, heights.size())
                .filter(tick -> heights.get(tick) < 1e-3)
                .findFirst()
                .orElseThrow();
        assertThat(apex).isCloseTo(jump.at("apex").number(), within(1e-3));
        assertThat(landing).isCloseTo((int) jump.at("landing_tick").number(), within(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"getOffStuckDead", "getOffStuckState"})
    void aScriptCanAskToFreeThePlayerByEitherName(String method) {
        String script = "Player/Script.luaScript=\"invoke(GameObject, 'MotorComponent." + method + "')\"";
        Run run = Run.keel("play", Checkout.sample("piccolo/main"), "--headless", "--frames", 2, "--set", script);
        assertThat(run.status()).isZero();
        assertThat(run.err()).doesNotContain("getOffStuck", "luaScript");
    }
}

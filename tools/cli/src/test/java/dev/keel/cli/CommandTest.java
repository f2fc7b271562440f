package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Command;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest {
    @TempDir
    Path folder;

    private Path project(String objects) throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{\"keel\": 1, \"name\": \"游戏\", \"scene\": \"a.json\"}");
        Files.writeString(folder.resolve("a.json"), ("{'keel': 1, 'objects': [\n" + objects + "]}").replace('\'', '"'));
        return folder;
    }

    @Test
    void thePlaygroundPlaysWithoutAWarningAndThePlayerWalksAndJumps() throws IOException {
        Path input = Files.writeString(folder.resolve("input.txt"), "1 +forward\n30 +jump\n31 -jump\n");
        Run run =
                Run.keel("play", Run.playground(), "--headless", "--frames", 45, "--input", input, "--trace", "Player");

        List<Tree> lines = run.jsonLines();
        double[] start = lines.get(0).at("objects", 0, "position").numbers();
        double[] end = lines.get(45).at("objects", 0, "position").numbers();
        assertThat(Math.hypot(end[0] - start[0], end[2] - start[2])).isGreaterThan(1);
        assertThat(end[1] - start[1]).isGreaterThan(0.5);
        assertThat(run.err()).matches("45 frames, \\d+\\.\\d+ ms per frame\\R");
    }

    @Test
    void aTraceHasOneLineAFrameFromZeroWithPosesInWorldSpace() throws IOException {
        Path project = project("{'name': 'A.1', 'components': {'Transform': {'position': [1, 0, 0]}, 'Motor': {}},"
                + " 'children': [{'name': 'B', 'components': {'Transform': {'position': [0, 2, 0]}}}]}");
        Run run = Run.keel(
                "play",
                project,
                "--headless",
                "--frames",
                0,
                "--set",
                "A.1/Motor.jumpHeight=5",
                "--trace",
                "B",
                "--trace",
                "A.1/Motor.jumpHeight");
        assertThat(run.out().strip().replace('"', '\''))
                .isEqualTo(
                        "{'frame':0,'objects':[{'name':'B','position':[1,2,0],'rotation':[0,0,0,1],'scale':[1,1,1]}],'values':{'A.1/Motor.jumpHeight':5}}");

        List<Tree> all = Run.keel("play", project, "--headless", "--frames", 2, "--trace", "*")
                .jsonLines();
        assertThat(all).extracting(line -> line.at("frame").number()).containsExactly(0d, 1d, 2d);
        assertThat(all.get(2).at("objects").list())
                .extracting(object -> object.at("name").text())
                .containsExactly("A.1", "B");
    }

    @Test
    void aTraceTakesInWhatIsSpawnedLaterByItsNameOrItsPrefab() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("prefabs")).resolve("shot.prefab.json"),
                "{\"keel\": 1, \"name\": \"Bullet\", \"components\": {\"Transform\": {}}}");
        String gun = "{'components': {'Spawner': {'prefabs': ['prefabs/shot.prefab.json'], 'waveDelay': 0}}}";

        assertThat(countsTraced(project(gun), "shot")).containsExactly(0, 1, 2);
        assertThat(countsTraced(project(gun + ", {'prefab': 'prefabs/shot.prefab.json'}"), "Bullet"))
                .containsExactly(1, 2, 3);
        assertThat(Run.keel("play", folder, "--headless", "--trace", "shoot").status())
                .isEqualTo(2);
    }

    private static List<Integer> countsTraced(Path project, String what) {
        return Run.keel("play", project, "--headless", "--frames", 2, "--trace", what).jsonLines().stream()
                .map(line -> line.at("objects").list().size())
                .toList();
    }

    @Test
    void aScriptErrorIsReportedOnceAndTheGameGoesOn() throws IOException {
        Path project = project("{'name': 'A', 'components': {'Script': {'luaScript': 'error([[boom]])'}}}");
        Run run = Run.keel("play", project, "--headless", "--frames", 9);
        assertThat(run.status()).isZero();
        assertThat(run.err()).startsWith("a.json:2:").containsOnlyOnce("boom").contains("9 frames");
        assertThat(Run.keel("play", project, "--headless", "--frames", 9, "--no-scripts")
                        .err())
                .doesNotContain("boom");
    }

    @Test
    void anErrorInAFileIsStatusOneWithItsPlaceAndNoStackTrace() throws IOException {
        Path project = project("{'name': 'Hero', 'components': {'Motor': {'jumpHeight': 'high'}}}");
        assertThat(Run.keel("play", project, "--headless"))
                .isEqualTo(new Run(
                        1,
                        "",
                        "a.json:2:57: Hero/Motor.jumpHeight: expected a number, found \"high\""
                                + System.lineSeparator()));
        assertThat(Run.keel("dump", project, "--verbose").err()).contains("\tat dev.keel.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --set=A/Motor.jumpHieght=5   | did you mean 'jumpHeight'?
            --set=A/Motor.jumpHeight=NaN | expected a number, found "NaN"
            --set=A/Motor.jumpHeight     | expected PATH=VALUE
            --set=A/Camera.parameter=1   | Camera
            --set=Stage.player=Nobody    | 'Nobody'
            --set=A/Motor={"jumpHight":3} | did you mean 'jumpHeight'?
            --trace=B                    | 'B'
            --frames=-1                  | --frames must be 0 or more
            --dt=0                       | a step must be from
            --dt=0,01                    | expected seconds
            --framse=1                   | --frames
            """)
    void aWrongCallIsStatusTwoWithTheReason(String option, String reason) throws IOException {
        Run run = Run.keel("play", project("{'name': 'A', 'components': {'Motor': {}}}"), "--headless", option);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason).doesNotContain("\tat ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new", "play", "dump", "types", "classpath"})
    void everyCommandHasHelpWithAnExample(String command) {
        Run run = Run.keel(command, "--help");
        assertThat(run.status()).isZero();
        assertThat(run.out().substring(run.out().indexOf("Example:"))).contains("keel " + command);
    }

    @Test
    void withNoDisplayItSaysSoAndRunsHeadless() {
        Command.Result result =
                Command.java(Keel.class, "play", Run.playground()).run();
        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("no display", "DISPLAY is not set", "600 frames");
    }

    @Test
    void aScreenshotWithNoDisplayIsAnErrorNotSilence() {
        Command.Result result = Command.java(
                        Keel.class, "play", Run.playground(), "--screenshot", folder.resolve("a.png"))
                .run();
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("needs a display", "DISPLAY is not set");
    }

    @Test
    void outputIsTheSameInAnyLocale() throws IOException {
        Path project = project("{'name': 'İı', 'components': {'Transform': {'position': [1.5, 0, 0]}}}");
        Command.Result result = Command.java(Keel.class, "dump", project)
                .with("LC_ALL", "C")
                .with("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR")
                .run();
        assertThat(result.out())
                .contains("游戏", "İı", "1.5")
                .isEqualTo(Run.keel("dump", project).out());
    }

    @Test
    void theClassPathServesPlainJavacAndJava() throws IOException {
        Files.writeString(folder.resolve("Game.java"), """
                import dev.keel.ecs.*;
                import dev.keel.reflect.*;
                @Component class Position { float x, y, z; }
                @Component class Velocity { float x = 4, y, z; }
                public class Game {
                    public static void main(String[] arguments) {
                        World world = new World();
                        Entity ball = world.spawn(new Position(), new Velocity());
                        float dt = 0.5f;
                        world.forEach((Position p, @In Velocity v) -> p.x += v.x * dt);
                        System.out.print(world.read(ball, Position.class).x);
                    }
                }
                """);
        String classPath = Command.java(Keel.class, "classpath").run().out().strip();
        Command.Result compiled = Command.of(
                        Command.jdkTool("javac"), "-proc:full", "-cp", classPath, "-d", "out", "Game.java")
                .in(folder)
                .run();
        assertThat(compiled.status()).as(compiled.err()).isZero();
        assertThat(Command.of(Command.jdkTool("java"), "-cp", classPath + File.pathSeparator + "out", "Game")
                        .in(folder)
                        .run()
                        .out())
                .isEqualTo("2.0");
    }

    @Test
    void aSceneIsFoundByItsNameAlone() {
        assertThat(Run.keel("dump", Run.playground(), "--scene", "main")
                        .json()
                        .at("scene")
                        .text())
                .isEqualTo("scenes/main.scene.json");
    }

    @Test
    void aSceneInWhichInputWouldMoveNothingSaysSo() throws IOException {
        Path project = project("{'name': 'A', 'components': {'Motor': {}}}");
        assertThat(Run.keel("play", project, "--headless", "--frames", 1).err())
                .contains("names no player", "--set Stage.player=A");
        assertThat(Run.keel("play", project, "--headless", "--frames", 1, "--set", "Stage.player=A")
                        .err())
                .doesNotContain("warning");
    }

    @Test
    void withNoCommandItListsThem() {
        assertThat(Run.keel().status()).isEqualTo(2);
        assertThat(Run.keel().err()).contains("play", "dump", "types", "classpath");
    }
}

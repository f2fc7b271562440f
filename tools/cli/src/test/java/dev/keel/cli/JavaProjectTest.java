package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Projects with Java of their own, each grown from what {@code keel new} writes. */
class JavaProjectTest {
    @TempDir
    Path folder;

    private Path game;

    @BeforeEach
    void create() {
        game = folder.resolve("games/my game");
        assertThat(keel("new", game).status()).isZero();
    }

    private void edit(String file, String old, String replacement) throws IOException {
        assertThat(game.resolve(file)).content().contains(old);
        Files.writeString(
                game.resolve(file), Files.readString(game.resolve(file)).replace(old, replacement));
    }

    @Test
    void aNewProjectPlaysItsJavaAndItsLua() throws IOException {
        Path walk = Files.writeString(folder.resolve("walk.txt"), "1 +forward");
        Command.Result result = Command.java(
                        Keel.class,
                        "play",
                        game,
                        "--headless",
                        "--frames=90",
                        "--input",
                        walk,
                        "--trace=FirstCoin",
                        "--trace=HighCoin")
                .run();
        List<Tree> trace = new Run(result.status(), result.out(), result.err()).jsonLines();

        assertThat(result.err()).matches("Collected FirstCoin\\R90 frames.*\\R");
        assertThat(trace.get(10).at("objects", 0, "rotation").numbers()[1]).isBetween(0.24, 0.25);
        assertThat(trace.get(90).at("objects", 0, "name").text()).isEqualTo("HighCoin");
        assertThat(trace.get(90).at("objects", 0, "position").numbers()[1]).isBetween(2.6, 2.7);
    }

    @Test
    void aNewFieldLoadsIsSetSavesAndSurvivesASnapshotWithNoOtherLineWritten() throws IOException {
        edit("src/game/Coin.java", "public float spin = 3;", "public float spin = 3; int worth = 1;");
        assertThat(worth()).as("its default").isEqualTo(1);
        assertThat(worth("--set", "FastCoin/Coin.worth=2"))
                .as("set for one run")
                .isEqualTo(2);

        Path scene = game.resolve("scenes/main.scene.json");
        String before = Files.readString(scene);
        assertThat(keel("set", game, "FastCoin/Coin.worth=3").status()).isZero();
        assertThat(scene).as("saved").hasContent(before.replace("\"spin\": 9", "\"spin\": 9, \"worth\": 3"));
        assertThat(worth()).as("loaded").isEqualTo(3);
        assertThat(keel("check", game).status()).isZero();

        Path save = folder.resolve("game.save");
        worth("--set", "FastCoin/Coin.worth=4", "--save", save);
        assertThat(worth("--resume", save)).as("resumed").isEqualTo(4);

        edit("src/game/Coin.java", "int worth = 1;", "String owner = \"\"; long worth = 1;");
        assertThat(worth("--resume", save)).as("resumed after another edit").isEqualTo(4);
    }

    private long worth(Object... options) {
        String path = "FastCoin/Coin.worth";
        Run run = keel(
                Stream.concat(Stream.of("play", game, "--headless", "--frames=1", "--trace", path), Stream.of(options))
                        .toArray());
        return (long) run.jsonLines().get(1).at("values", path).number();
    }

    @Test
    void newRefusesAFolderWithAnythingInIt() {
        for (Path taken : List.of(folder, game.resolve("keel.json"))) {
            Run run = keel("new", taken);
            assertThat(run.status()).isOne();
            assertThat(run.err()).contains("name a new or empty folder");
        }
        assertThat(folder.toFile().list()).containsExactly("games");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOddFolderNameStaysText() throws IOException {
        String name = "Zo's \"%s\" \\ $1 game";
        Path odd = Files.createDirectory(folder.resolve(name));
        assertThat(keel("new", odd).err()).contains("Zo'\\''s");
        assertThat(keel("dump", odd).json().at("name").text()).isEqualTo(name);
    }

    @Test
    void typesAndTheClassPathHaveTheProjectsOwn() {
        assertThat(keel("types", game, "--type", "Coin").out()).contains("spin", "radians a second");
        assertThat(keel("types", "--type", "Coin").status())
                .as("gone after the run")
                .isEqualTo(2);

        String classPath = keel("classpath", game).out().strip();
        assertThat(Command.of(Command.jdkTool("java"), "-cp", classPath, Keel.class.getName(), "types", "--type=Coin")
                        .run()
                        .out())
                .contains("reach");
    }

    @Test
    void aProjectsTypeTakesItsNameFromABuiltInOne() throws IOException {
        Files.writeString(
                game.resolve("src/Animator.java"), "@dev.keel.reflect.Component class Animator { int pose = 4; }");
        edit(
                "prefabs/coin.prefab.json",
                "\"Coin\": {}",
                "\"Animator\": {\"pose\": 5}, \"dev.keel.gameplay.animation.Animator\": {}");

        Run run = keel("play", game, "--headless", "--frames=0", "--trace=FirstCoin/Animator.pose");
        assertThat(run.out()).as(run.err()).contains("Animator.pose\":5");
        assertThat(run.err()).doesNotContain("warning");
    }

    @Test
    void aCompileErrorIsAnOrdinaryProblem() throws IOException {
        edit("src/game/Coin.java", "spin = 3;", "spin = 3");
        Run run = keel("dump", game);
        assertThat(run.status()).isOne();
        assertThat(run.err().lines()).containsExactly("src/game/Coin.java:9:26: ';' expected");
    }

    @Test
    void aSystemThatFailsIsLocatedAndItsRecordingReachesTheFailure() throws IOException {
        edit(
                "src/game/Game.java",
                "Entity player =",
                "if (world.frame() == 4) throw new AssertionError(\"no coins\"); Entity player =");
        Path recording = folder.resolve("run.txt");
        Run run = keel("play", game, "--headless", "--record", recording);

        assertThat(run.status()).isOne();
        assertThat(run.err().lines()).containsExactly("src/game/Game.java:25: java.lang.AssertionError: no coins");
        assertThat(recording).content().endsWith("end 5\n");
    }

    @Test
    void aJavaWithNoCompilerSaysSo() {
        Command.Result result = Command.java(Keel.class, "dump", game)
                .with("JDK_JAVA_OPTIONS", "--limit-modules java.base")
                .with("KEEL_CACHE", folder.resolve("cache").toString())
                .run();
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("has no compiler. Fix: install a JDK");
    }
}

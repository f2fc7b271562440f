package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static dev.keel.cli.Run.playground;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class SaveAndResumeTest {
    private static final String INPUT = """
            1 +forward
            10 look 25 10
            30 +jump
            31 -jump
            45 +sprint
            50 look -70 -20
            90 +left
            120 +jump
            150 -forward
            151 -jump
            200 -left
            """;

    @TempDir
    Path folder;

    private Path save() {
        return folder.resolve("slot 1.save");
    }

    private List<String> play(Path project, Object... options) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("play", project, "--headless", "--trace=*"));
        arguments.addAll(List.of("--trace=Player/Motor.jumpState"));
        arguments.addAll(List.of("--input", Files.writeString(folder.resolve("input.txt"), INPUT)));
        arguments.addAll(List.of(options));
        Run run = keel(arguments.toArray());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).doesNotContain("save", "snapshot", "restore");
        return run.out().lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"playground", "piccolo/main", "piccolo/homework3"})
    void aGameThatIsStoppedAgainAndAgainGivesTheTraceOfOneNeverStopped(String name) throws IOException {
        Path project = name.equals("playground") ? playground() : Checkout.sample(name);
        List<String> unbroken = play(project, "--frames=260");
        assertThat(unbroken.get(40)).contains("RISING");

        play(project, "--frames=0", "--save", save());
        int from = 0;
        for (int to : new int[] {9, 29, 30, 40, 50, 75, 120, 135, 150, 260}) {
            assertThat(play(project, "--resume", save(), "--frames", to - from, "--save", save()))
                    .isEqualTo(unbroken.subList(from, to + 1));
            from = to;
        }
    }

    private List<String> playOrx(String scene, Object... options) {
        List<Object> arguments = new ArrayList<>(List.of("play", Checkout.sample("orx/scene.ini"), "--scene", scene));
        arguments.addAll(List.of("--headless", "--trace=*", "--dt=0.0625", "--save", save()));
        arguments.addAll(List.of(options));
        return keel(arguments.toArray()).out().lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Clocks", "Waves", "Limited", "Effects"})
    void wavesAndEffectsResumeToTheSameTrace(String scene) {
        List<String> unbroken = playOrx(scene, "--frames=26");
        assertThat(unbroken).hasSize(27);

        playOrx(scene, "--frames=5");
        for (int from = 5; from < 26; from += 7) {
            assertThat(playOrx(scene, "--frames=7", "--resume", save())).isEqualTo(unbroken.subList(from, from + 8));
        }
    }

    @Test
    void heldKeysStayHeldAndSetAppliesToTheResumedGame() throws IOException {
        play(playground(), "--frames=20", "--save", save());
        List<Tree> trace = keel(
                        "play",
                        playground(),
                        "--headless",
                        "--resume",
                        save(),
                        "--frames=30",
                        "--set=Player/Motor.jumpHeight=7",
                        "--trace=Player/Motor.jumpHeight",
                        "--trace=Player/Motor.speedRatio")
                .jsonLines();
        assertThat(trace.get(30).at("frame").number()).isEqualTo(50);
        assertThat(trace.get(30).at("values", "Player/Motor.jumpHeight").number())
                .isEqualTo(7);
        assertThat(trace.get(30).at("values", "Player/Motor.speedRatio").number())
                .isEqualTo(1);
    }

    @Test
    void aProjectsClassesMayChangeBetweenTheSaveAndTheResume() throws IOException {
        Path game = folder.resolve("game");
        keel("new", game);
        assertThat(keel("play", game, "--headless", "--frames=5", "--set=FirstCoin/Coin.spin=9", "--save", save())
                        .status())
                .isZero();
        Path coin = game.resolve("src/game/Coin.java");
        Files.writeString(coin, Files.readString(coin).replace("float spin = 3;", "float spin = 3; int worth = 5;"));

        Run run = keel(
                "play",
                game,
                "--headless",
                "--frames=1",
                "--resume",
                save(),
                "--trace=FirstCoin/Coin.spin",
                "--trace=FirstCoin/Coin.worth");
        assertThat(run.out()).as(run.err()).contains("\"frame\":6", "Coin.spin\":9", "Coin.worth\":5");
        assertThat(run.err()).doesNotContain("warning");
    }

    @Test
    void snapshotPrintsASaveWithNoProject() throws IOException {
        play(playground(), "--frames=40", "--save", save());
        Tree view = keel("snapshot", save()).json();
        assertThat(view.at("frame").number()).isEqualTo(40);
        assertThat(view.at("singletons", "Input", "held", 0).text()).isEqualTo("forward");
        assertThat(view.at("entities").list())
                .filteredOn(entity -> entity.at("components").keys().contains("Hero"))
                .singleElement()
                .satisfies(player -> assertThat(
                                player.at("components", "Motor", "jumpState").text())
                        .isEqualTo("RISING"));
    }

    @Test
    void aBadFileIsRefusedBeforeAnythingIsPlayedOrOverwritten() throws IOException {
        play(playground(), "--frames=1", "--save", save());
        byte[] cut = Arrays.copyOf(Files.readAllBytes(save()), 500);
        Files.write(save(), cut);
        for (Run run : List.of(
                keel("snapshot", save()),
                keel("play", playground(), "--headless", "--resume", save(), "--save", save()))) {
            assertThat(run.status()).isOne();
            assertThat(run.err()).startsWith(save() + ": this snapshot is damaged: it is cut short after 500");
        }
        assertThat(save()).hasBinaryContent(cut);

        Run run = keel("play", playground(), "--headless", "--trace=*", "--save", folder.resolve("absent/a.save"));
        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("its folder does not exist");
    }

    @Test
    void aResumedGameKeepsItsStep() {
        String trace = "--trace=*";
        List<String> whole = keel("play", playground(), "--headless", "--dt=1/20", "--frames=4", trace)
                .out()
                .lines()
                .toList();
        keel("play", playground(), "--headless", "--dt=1/20", "--frames=2", "--save", save());

        Run resumed = keel("play", playground(), "--headless", "--frames=2", "--resume", save(), trace);

        assertThat(resumed.out().lines()).hasSize(3).isEqualTo(whole.subList(2, 5));
    }

    @Test
    void aSaveOfAnotherProjectIsWarnedOfAndNoOptionOverwritesAnothersFile() throws IOException {
        Path other = Files.createDirectories(folder.resolve("other"));
        Files.writeString(other.resolve("keel.json"), "{\"keel\": 1, \"scene\": \"void.scene.json\"}");
        Files.writeString(other.resolve("void.scene.json"), "{}");
        keel("play", other, "--headless", "--frames=1", "--save", save());

        assertThat(keel("play", playground(), "--headless", "--frames=1", "--resume", save())
                        .err())
                .contains("void.scene.json", "this project does not have");
        assertThat(keel("play", other, "--headless", "--save", save(), "--record", save())
                        .status())
                .isEqualTo(2);
    }
}

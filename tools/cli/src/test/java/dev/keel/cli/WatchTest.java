package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.testing.Command;
import dev.keel.testing.VirtualDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    @TempDir
    Path folder;

    private static void replace(Path file, String old, String now) throws IOException {
        assertThat(file).content().contains(old);
        Files.writeString(file, Files.readString(file).replace(old, now));
    }

    @Test
    void aNewProjectIsEditedInItsWindowAndPlaysOn() throws IOException {
        Path project = folder.resolve("my gäme");
        Run.keel("new", project);
        Path save = folder.resolve("end.save");
        try (VirtualDisplay display = VirtualDisplay.start();
                Command.Running game = Command.java(
                                Keel.class,
                                "play",
                                project,
                                "--watch",
                                "--save",
                                save,
                                "--set",
                                "FastCoin/Coin.reach=0.25",
                                "--trace",
                                "FastCoin/Coin")
                        .on(display)
                        .start()) {
            game.awaitLine("\"frame\":2,");

            replace(
                    project.resolve("src/game/Coin.java"),
                    "public float reach",
                    "public int turns; public float reach");
            replace(
                    project.resolve("src/game/Game.java"),
                    "@In Coin coin) -> transform.rotation.rotateY(coin.spin * dt)",
                    "Coin coin) -> coin.turns++");
            assertThat(game.awaitLine("\"turns\":3,")).contains("\"reach\":0.25");

            // The keys must reach the new world.
            display.xdotool("search", "--sync", "--name", "Keel", "windowfocus", "--sync", "key", "Escape");
            Command.Result played = game.await();
            assertThat(played.status()).as(played.err()).isZero();
            assertThat(played.err()).contains("keel: reloaded src");
            assertThat(played.out().lines().map(line ->
                            (long) Tree.parse(line).at("frame").number()))
                    .containsExactlyElementsOf(
                            LongStream.range(0, played.out().lines().count())
                                    .boxed()
                                    .toList());
        }
        assertThat(Run.keel("snapshot", save).out()).contains("turns");
    }

    @Test
    void anOrxFileAndWhatItIncludesFromAboveAreWatchedHeadless() throws IOException {
        Path common = Files.writeString(folder.resolve("common.ini"), "[Thing]\nScale = 2\n");
        Path ini = Files.writeString(
                Files.createDirectory(folder.resolve("bin")).resolve("game.ini"),
                "@../common.ini@\n[Scene]\nChildList = Ship\n[Ship@Thing]\nSpeed = (60, 0, 0)\n");
        try (Command.Running game = Command.java(
                        Keel.class, "play", ini, "--scene", "Scene", "--headless", "--watch", "--trace", "*")
                .start()) {
            game.awaitLine("\"frame\":10,");

            replace(common, "2", "7");
            Tree scaled = Tree.parse(game.awaitLine("\"scale\":[7,7,1]"));
            assertThat(scaled.at("objects", 1, "position").numbers()[0])
                    .isCloseTo(scaled.at("frame").number(), within(0.1));

            replace(ini, "ChildList = Ship", "ChildList = Ship # Thing");
            assertThat(game.awaitLine("Thing")).contains("Ship");
        }
    }

    @Test
    void aRecordingIsRefused() {
        Run run = Run.keel("play", Run.playground(), "--headless", "--watch", "--record", folder.resolve("run.txt"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a recording cannot replay the edits of --watch");
    }
}

package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import dev.keel.testing.VirtualDisplay;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real command in a real window, on a display of its own. */
@Slow
class WindowTest {
    private static VirtualDisplay display;

    @TempDir
    Path folder;

    @BeforeAll
    static void startDisplay() {
        display = VirtualDisplay.start();
    }

    @AfterAll
    static void stopDisplay() {
        if (display != null) {
            display.close();
        }
    }

    private static void awaitPlayer(Command.Running game, Predicate<double[]> wanted) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        int seen = game.lines().size();
        while (game.lines().stream().skip(seen).noneMatch(line -> wanted.test(position(line)))) {
            assertThat(System.nanoTime()).as("the player never got there").isLessThan(deadline);
            Thread.sleep(50);
        }
    }

    private static double[] position(String line) {
        return Tree.parse(line).at("objects", 0, "position").numbers();
    }

    @Test
    void realKeysAndMousePlayAndTheirRecordingReplays() throws InterruptedException {
        Path recording = folder.resolve("run.txt");
        try (Command.Running game = Command.java(
                        Keel.class, "play", Run.playground(), "--trace", "Player", "--record", recording)
                .on(display)
                .start()) {
            double[] start = position(game.awaitLine("\"frame\":5,"));
            display.xdotool("search", "--sync", "--name", "Playground", "windowfocus", "--sync");

            display.xdotool("key", "space");
            awaitPlayer(game, now -> now[1] - start[1] > 0.3);
            display.xdotool("mousemove_relative", "37", "11", "keydown", "w");
            awaitPlayer(game, now -> Math.hypot(now[0] - start[0], now[2] - start[2]) > 1);
            display.xdotool("keyup", "w", "key", "Escape");
            Command.Result played = game.await();
            assertThat(played.status()).isZero();
            assertThat(recording).content().contains(" +jump", " look ", " -forward");
            assertThat(RecordingTest.replay(recording).out()).isEqualTo(played.out());
        }
    }

    @Test
    void aScreenshotAfterPlayInAWindowShowsALitLevel() throws IOException {
        Path png = folder.resolve("last frame.png");
        Command.Result result = Command.java(
                        Keel.class, "play", Checkout.sample("piccolo/main"), "--frames", 2, "--screenshot", png)
                .on(display)
                .run();
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out()).isEmpty();

        BufferedImage image = ImageIO.read(png.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(IntStream.of(pixels).distinct().count()).isGreaterThan(500);
        assertThat(IntStream.of(pixels)
                        .map(pixel -> pixel >> 8 & 0xFF)
                        .average()
                        .orElseThrow())
                .isBetween(40d, 230d);
    }
}

package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import dev.keel.testing.VirtualDisplay;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Screenshots of Piccolo's levels and of the examples. They stay in {@code target/shots}. */
@Slow
class LevelPicturesTest {
    private static final Path SHOTS = Path.of("target", "shots").toAbsolutePath();

    private static String warnings;

    @BeforeAll
    static void takeTheScreenshots(@TempDir Path folder) throws IOException {
        String[] walk = {
            "--frames=100",
            "--input=" + Files.writeString(folder.resolve("walk.txt"), "1 look 55 -6\n1 +forward\n"),
            "--set=Player/Camera.parameter.horizontalOffset=4",
            "--set=Player/Camera.parameter.fov=100",
            "--set=Player/Camera.parameter.lookDown=0"
        };
        Object[] calls = {
            call(Checkout.sample("piccolo/main"), walk),
            call(Checkout.sample("piccolo/homework3"), walk),
            call(Checkout.root().resolve("examples/terrace"), "--frames=2", "--set=Sea/Sea.shallow=[1,0,0]"),
            call(
                    exampleOfTheManual(folder.resolve("stripes")),
                    "--frames=1",
                    "--scene=main.scene.json",
                    "--quality=low")
        };
        try (VirtualDisplay display = VirtualDisplay.start()) {
            warnings = Command.java(OrxPicturesTest.Batch.class, calls)
                    .on(display)
                    .run()
                    .out();
        }
    }

    /** Writes the blocks whose first line is a comment that names a file. */
    private static Path exampleOfTheManual(Path project) throws IOException {
        String manual = Files.readString(Checkout.root().resolve("docs/shaders.md"));
        for (Matcher block = Pattern.compile("(?s)```\\w+\\R(?://|--) (\\S+)(.*?)```")
                        .matcher(manual);
                block.find(); ) {
            Path file = project.resolve(block.group(1));
            Files.createDirectories(file.getParent());
            Files.writeString(file, block.group(2));
        }
        return Files.writeString(project.resolve("keel.json"), "{}").getParent();
    }

    private static String call(Path project, String... options) throws IOException {
        Path png = Files.createDirectories(SHOTS).resolve(project.getFileName() + ".png");
        Files.deleteIfExists(png);
        List<String> words = new ArrayList<>(List.of("play", project.toString(), "--headless", "--screenshot=" + png));
        words.addAll(List.of(options));
        return String.join("\n", words);
    }

    private static BufferedImage shot(String name) throws IOException {
        return ImageIO.read(SHOTS.resolve(name + ".png").toFile());
    }

    /** The place is its x and y, from the top left. */
    private static Color at(BufferedImage shot, String place) {
        String[] numbers = place.split(" ", 2);
        return new Color(shot.getRGB(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1])));
    }

    @ParameterizedTest
    @CsvSource({
        "main,      150 80,  490 40,  300 600,  640 650, 820 350, 980 350",
        "homework3, 1150 60, 910 155, 1250 462, 900 480, 100 350, 290 350"
    })
    void aLevelHasSkyAboveShadowsBelowAndTilesOnItsWalls(
            String level, String sky, String cloud, String sunlit, String shaded, String darkTile, String paleTile)
            throws IOException {
        BufferedImage shot = shot(level);
        assertThat(at(shot, sky).getBlue()).isGreaterThan(at(shot, sky).getRed() + 60);
        assertThat(at(shot, cloud).getRed()).isGreaterThan(220);
        assertThat(at(shot, sunlit).getRed()).isGreaterThan(at(shot, shaded).getRed() + 35);
        assertThat(at(shot, darkTile).getRed()).isGreaterThan(at(shot, darkTile).getBlue() + 15);
        assertThat(at(shot, paleTile).getRed()).isGreaterThan(at(shot, darkTile).getRed() + 6);
    }

    @ParameterizedTest
    @CsvSource({"main", "homework3"})
    void thePlayerIsInMidStrideInFrontOfTheWall(String level) throws IOException {
        BufferedImage shot = shot(level);
        assertThat(isOrange(shot.getRGB(636, 362))).as("its back").isTrue();
        assertThat(Math.abs(lowestOrange(shot, 600, 636) - lowestOrange(shot, 642, 680)))
                .as("one foot above the other")
                .isGreaterThan(15);
    }

    private static int lowestOrange(BufferedImage shot, int left, int right) {
        return IntStream.range(0, shot.getHeight())
                .filter(y -> IntStream.range(left, right).anyMatch(x -> isOrange(shot.getRGB(x, y))))
                .max()
                .orElseThrow();
    }

    private static boolean isOrange(int rgb) {
        return new Color(rgb).getRed() > new Color(rgb).getBlue() + 90;
    }

    @Test
    void theManualsShaderDrawsGreenStripes() throws IOException {
        assertThat(warnings).doesNotContain("stripes");
        BufferedImage shot = shot("stripes");
        assertThat(IntStream.range(1, shot.getHeight())
                        .filter(y -> isGreen(shot.getRGB(640, y)) && !isGreen(shot.getRGB(640, y - 1))))
                .hasSizeBetween(5, 8);
        assertThat(at(shot, "640 316").getBlue())
                .as("a dark stripe, with no sheen at low quality")
                .isLessThan(34);
    }

    private static boolean isGreen(int rgb) {
        return new Color(rgb).getGreen() > new Color(rgb).getBlue() + 90;
    }

    @Test
    void theTerraceLoadsCleanlyAndItsSeaTakesTheColourOfALuaComponent() throws IOException {
        assertThat(warnings).doesNotContain("terrace");
        BufferedImage shot = shot("terrace");
        assertThat(at(shot, "40 580").getRed())
                .as("the sea")
                .isGreaterThan(at(shot, "40 580").getGreen() + 60);
        assertThat(at(shot, "850 130").getBlue())
                .as("the dome")
                .isGreaterThan(at(shot, "850 130").getRed() + 60);
    }
}

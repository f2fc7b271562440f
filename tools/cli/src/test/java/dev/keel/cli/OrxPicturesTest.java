package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import dev.keel.testing.VirtualDisplay;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Screenshots of Orx's tutorials, against their own pictures placed by Java 2D's transforms. They stay in {@code target/shots}. */
@Slow
class OrxPicturesTest {
    private static final Path SHOTS = Path.of("target", "shots").toAbsolutePath();
    private static final int WHITE = 0xFFFFFF;

    @TempDir
    static Path copy;

    /** Runs the command once for each argument, whose lines are its words, so that one JVM takes all the screenshots. */
    static final class Batch {
        public static void main(String[] calls) {
            for (String call : calls) {
                Run run = Run.keel(call.lines().toArray());
                if (run.status() != 0 || run.err().contains("warning")) {
                    System.out.println(call + "\n" + run.err());
                }
            }
        }
    }

    /** The tutorials' C code creates their objects and moves them. Here some added lines and options do. */
    @BeforeAll
    static void takeTheScreenshots() throws IOException {
        Path tutorial = Checkout.sample("orx/tutorial");
        try (Stream<Path> files = Files.walk(tutorial)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(tutorial.relativize(file));
                Files.createDirectories(target.getParent());
                Files.write(target, Files.readAllBytes(file));
            }
        }
        Files.createDirectories(SHOTS);
        String boxes = "[Scene]\nChildList = Object0 # Object1 # Object2 # ParentObject\n";
        String soldier = "[Scene]\nChildList = Soldier\n";
        String both = "[Scene]\nChildList = Box # Soldier\n";
        String oneCloud = "[Tutorial]\nCloudNumber = 1\n[Cloud]\nPosition = (100, 50, 250)\nScale = 1\nColor = white\n";
        Object[] calls = {
            call("frame", "03_Frame", 10, boxes),
            call("depth", "03_Frame", 0, boxes + "[Object1]\nPosition = (30, 0)"),
            call("idle", "04_Anim", 15, soldier),
            call("walk", "04_Anim", 15, soldier, "--set=Scene/Soldier/SpriteAnimator.target=WalkLeft"),
            call(
                    "viewport",
                    "05_Viewport",
                    1,
                    both + "[Soldier]\nAlpha = 1\nScale = 4\n[Box]\nColor = white\nScale = 8"),
            call("fx", "07_FX", 30, both + "[Soldier]\nFXList = FlipFX"),
            call("clouds", "09_Scrolling", 70, ""),
            call("scrolled", "09_Scrolling", 70, oneCloud, "--set=Camera/Transform.position.x=50")
        };
        try (VirtualDisplay display = VirtualDisplay.start()) {
            assertThat(Command.java(Batch.class, calls).on(display).run()).isEqualTo(new Command.Result(0, "", ""));
        }
    }

    private static String call(String name, String tutorial, int frames, String addedLines, String... options)
            throws IOException {
        Path ini = Files.copy(copy.resolve("bin/" + tutorial + ".ini"), copy.resolve("bin/" + name + ".ini"));
        Files.writeString(ini, "\n" + addedLines, StandardOpenOption.APPEND);
        List<String> words = new ArrayList<>(List.of("play", ini.toString(), "--headless", "--frames=" + frames));
        words.add("--screenshot=" + SHOTS.resolve("orx-" + name + ".png"));
        words.addAll(List.of(options));
        return String.join("\n", words);
    }

    private static BufferedImage shot(String name) throws IOException {
        return ImageIO.read(SHOTS.resolve("orx-" + name + ".png").toFile());
    }

    private static BufferedImage picture(String path) throws IOException {
        return ImageIO.read(copy.resolve("data/" + path).toFile());
    }

    private static int rgb(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & WHITE;
    }

    /** From a picture's pixels to the screen's. The turn is clockwise. */
    private static AffineTransform placed(
            double x, double y, double degrees, double scaleX, double scaleY, double pivotX, double pivotY) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(Math.toRadians(degrees));
        place.scale(scaleX, scaleY);
        place.translate(-pivotX, -pivotY);
        return place;
    }

    private static AffineTransform box(double x, double y, double degrees) {
        return placed(x, y, degrees, 4, 4, 7.5, 7.5);
    }

    /** Each solid pixel of the picture is where it should be. Each channel of the tint is all or nothing. */
    private static void assertShows(BufferedImage shot, BufferedImage picture, AffineTransform place, int tint) {
        List<Integer> wanted = new ArrayList<>();
        List<Integer> shown = new ArrayList<>();
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (picture.getRGB(x, y) >>> 24 == 0xFF) {
                    Point2D middle = place.transform(new Point2D.Double(x + 0.5, y + 0.5), null);
                    wanted.add(rgb(picture, x, y) & tint);
                    shown.add(rgb(shot, (int) middle.getX(), (int) middle.getY()));
                }
            }
        }
        assertThat(shown).as("the picture at %s", place).isNotEmpty().isEqualTo(wanted);
    }

    @Test
    void frameShowsFiveTintedBoxesTurningClockwise() throws IOException {
        BufferedImage shot = shot("frame");
        BufferedImage box = picture("object/box.png");

        assertThat(List.of(shot.getWidth(), shot.getHeight())).containsExactly(800, 600);
        assertShows(shot, box, box(400, 300, 30), WHITE);
        assertShows(shot, box, box(300, 200, 30), 0xFF0000);
        assertShows(shot, box, box(500, 200, 30), 0x00FF00);
        assertShows(shot, box, box(300, 400, 30), 0x0000FF);
        assertShows(shot, box, box(500, 400, 30), 0xFFFF00);
    }

    @Test
    void aLowerZCoversWhatWasCreatedLater() throws IOException {
        BufferedImage box = picture("object/box.png");

        assertShows(shot("depth"), box, box(400, 300, 0), WHITE);
        assertShows(shot("depth"), box.getSubimage(8, 0, 7, 15), placed(430, 300, 0, 4, 4, -0.5, 7.5), 0xFF0000);
    }

    @Test
    void animStandsInTheSheetsLastCellAndWalksLeftInMirroredOnes() throws IOException {
        BufferedImage sheet = picture("anim/soldier_full.png");

        assertShows(shot("idle"), sheet.getSubimage(64, 32, 32, 32), placed(400, 300, 0, 4, 4, 15, 31), WHITE);
        assertShows(shot("walk"), sheet.getSubimage(64, 0, 32, 32), placed(400, 300, 0, -4, 4, 15, 31), WHITE);
    }

    @Test
    void viewportShowsTheSoldierOverTheBoxInFourQuartersWithTheirBackgroundsAndZooms() throws IOException {
        BufferedImage shot = shot("viewport");
        BufferedImage lowerHalf = picture("object/box.png").getSubimage(0, 8, 15, 7);

        for (int quarter = 0; quarter < 4; quarter++) {
            int x = 200 + quarter % 2 * 400;
            int y = 150 + quarter / 2 * 300;
            int scale = quarter == 1 ? 4 : 2;
            assertShows(shot, picture("object/soldier.png"), placed(x, y, 0, scale, scale, 15, 32), WHITE);
            assertShows(shot, lowerHalf, placed(x, y, 0, 2 * scale, 2 * scale, 7.5, -0.5), WHITE);
        }
        assertThat(rgb(shot, 399, 299)).isIn(shades(8));
        assertThat(rgb(shot, 400, 299)).isIn(shades(16));
        assertThat(rgb(shot, 399, 300)).isIn(shades(0));
        assertThat(rgb(shot, 400, 300)).isIn(0xFFFF00, 0x00FFFF, 0xFF00FF);
    }

    /** Of the one channel that starts at this bit. */
    private static List<Integer> shades(int shift) {
        return IntStream.rangeClosed(100, 255).mapToObj(level -> level << shift).toList();
    }

    @Test
    void fxHasTurnedTheBoxAQuarterAndFlippedTheSoldierAfterHalfASecond() throws IOException {
        BufferedImage shot = shot("fx");

        assertThat(rgb(shot, 0, 0)).isEqualTo(0x140A0A);
        assertShows(shot, picture("object/box.png"), box(500, 300, 90), WHITE);
        assertShows(shot, picture("object/soldier.png"), placed(300, 300, 0, -2, 2, 16, 16), WHITE);
    }

    @Test
    void scrollingHasPaleCloudsBeforeASkyThatFillsTheWindow() throws IOException {
        BufferedImage shot = shot("clouds");
        BufferedImage sky = picture("scenery/sky.png");
        double clear = 0;
        double clouded = 0;
        for (int y = 0; y < 600; y++) {
            for (int x = 0; x < 800; x++) {
                int pixel = rgb(shot, x, y);
                clear += pixel == rgb(sky, 0, y * sky.getHeight() / 600) ? 1 : 0;
                clouded += isPale(pixel >> 16) && isPale((pixel >> 8) & 0xFF) && isPale(pixel & 0xFF) ? 1 : 0;
            }
        }
        assertThat(clouded / (800 * 600)).isBetween(0.2, 0.95);
        // The rest are smoothed edges.
        assertThat((clear + clouded) / (800 * 600)).isGreaterThan(0.99);
    }

    private static boolean isPale(int level) {
        return level >= 180 && level <= 220;
    }

    /** At a quarter of the camera's depth things scroll and show at twice the rate, and the cloud's effect doubles it again. */
    @Test
    void aNearCloudScrollsFasterThanTheCameraWhileTheSkyStays() throws IOException {
        BufferedImage shot = shot("scrolled");

        assertShows(shot, picture("scenery/cloud.png"), placed(500, 400, 0, 4, 4, 32, 16), WHITE);
        assertThat(rgb(shot, 799, 0)).isEqualTo(rgb(picture("scenery/sky.png"), 0, 0));
        assertThat(List.of(rgb(shot, 371, 400), rgb(shot, 628, 400))).doesNotContain(WHITE);
    }
}

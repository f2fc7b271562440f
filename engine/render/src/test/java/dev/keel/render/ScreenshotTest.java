package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scenes are in the resource folder {@code gallery}. */
class ScreenshotTest {
    @TempDir
    static Path project;

    private static final List<String> problems = new ArrayList<>();
    private static Shot shapes;
    private static Shot damaged;
    private static Shot zUp;

    @BeforeAll
    static void drawTheGallery() throws Exception {
        try (Stream<Path> files =
                Files.list(Path.of(ScreenshotTest.class.getResource("gallery").toURI()))) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve(file.getFileName()));
            }
        }
        writeQuarters("quarters.tga", 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00);
        writeQuarters("grey.png", 0x808080, 0x808080, 0x808080, 0x808080);
        writeQuarters("ahead.png", 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00);
        Files.writeString(project.resolve("corrupt.png"), "no picture");
        Files.writeString(project.resolve("corrupt.json"), "{ 1");
        shapes = shoot("shapes");
        damaged = shoot("damaged");
        zUp = shoot("z-up");
    }

    private static Shot shoot(String scene) {
        try (Studio studio = new Studio().size(1280, 720)) {
            Shot shot = studio.load(project, scene + ".scene.json").shoot().keep(scene);
            problems.addAll(studio.problems);
            return shot;
        }
    }

    /** Top left, top right, bottom left, bottom right. */
    private static void writeQuarters(String name, int... colors) throws IOException {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_3BYTE_BGR);
        for (int i = 0; i < 256; i++) {
            image.setRGB(i % 16, i / 16, colors[i / 128 * 2 + i % 16 / 8]);
        }
        ImageIO.write(
                image, name.substring(name.length() - 3), project.resolve(name).toFile());
    }

    private static List<String> quarters(Shot shot, double right, double up, double spread) {
        return List.of(
                shot.color(right - spread, up + spread),
                shot.color(right + spread, up + spread),
                shot.color(right - spread, up - spread),
                shot.color(right + spread, up - spread));
    }

    @Test
    void shapesAppearInTheirPlacesAndColours() {
        assertThat(shapes.color(-8, 4)).isEqualTo("red");
        assertThat(shapes.color(8, -4)).isEqualTo("green");
        assertThat(shapes.color(-8, -4)).isEqualTo("black");
        assertThat(shapes.color(8, 4)).isEqualTo("black");
    }

    @Test
    void nearThingsHideFarOnesWhateverTheirOrderInTheFile() {
        assertThat(shapes.color(0, 0)).isEqualTo("blue");
        assertThat(shapes.color(0.8, 0)).isEqualTo("yellow");
        assertThat(shapes.color(1.5, 0)).isEqualTo("cyan");
    }

    @Test
    void aTextureIsTheRightWayUpOnAMeshAndOnABox() {
        assertThat(quarters(shapes, -4, 0, 0.5)).containsExactly("red", "green", "blue", "yellow");
        assertThat(quarters(shapes, 4, 0, 0.5)).containsExactly("red", "green", "blue", "yellow");
    }

    @Test
    void aMirroredMeshStillShowsItsFront() {
        assertThat(quarters(shapes, -7, 0, 0.5)).containsExactly("green", "red", "yellow", "blue");
    }

    @Test
    void underWhiteLightATintAndATextureBothShowTheirSrgbValue() {
        // A little more, since every surface reflects some light whatever its colour.
        assertThat(shapes.rgb(-2, 4) & 0xFF).isCloseTo(0x85, within(3));
        assertThat(shapes.rgb(2, 4) & 0xFF).isCloseTo(0x85, within(3));
    }

    @Test
    void aChildFollowsItsTurnedAndScaledParent() {
        assertThat(shapes.color(0, -4)).isEqualTo("magenta");
    }

    @Test
    void whatIsBehindASeeThroughPieceShows() {
        int mixed = shapes.rgb(7, 0);
        assertThat(mixed >> 16).isBetween(110, 160);
        assertThat(mixed & 0xFF).isBetween(110, 160);
    }

    @Test
    void whatCannotBeUsedIsAMagentaChequer() {
        for (int right : new int[] {-8, -6, -4, 4, 6, 8}) {
            assertThat(quarters(damaged, right, 0, 0.125))
                    .as("the object at %d", right)
                    .containsExactlyInAnyOrder("magenta", "magenta", "black", "black");
        }
    }

    @Test
    void eachBadFileIsNamedInOneWarning() {
        List<String> files =
                List.of("corrupt.obj:2:7", "model.fbx", "absent.obj", "corrupt.png", "corrupt.json:1:3", "absent.png");
        assertThat(problems).hasSameSizeAs(files).allMatch(line -> line.contains("warning: "));
        for (String file : files) {
            assertThat(problems.stream().filter(line -> line.contains(file)))
                    .as(file)
                    .hasSize(1);
        }
    }

    @Test
    void aCharacterWithoutItsMeshIsAFigureOfItsHeightWithAFace() {
        assertThat(damaged.color(-2, -4 + 3 * 1.95)).isEqualTo("white");
        assertThat(damaged.color(-2, -4 + 3 * 2.1)).isEqualTo("red");
        assertThat(damaged.color(-2, -4 + 3 * 1.8)).as("from behind").isEqualTo("white");
        assertThat(damaged.color(2, -4 + 3 * 1.8)).as("from the front").isEqualTo("blue");
    }

    @Test
    void aSkyBoxIsUprightAndUnmirroredWithEitherAxisUp() {
        assertThat(quarters(zUp, 0, 0, 5)).containsExactly("red", "green", "blue", "yellow");
        assertThat(quarters(damaged, 0, 0, 5)).containsExactly("red", "green", "blue", "yellow");
    }

    @Test
    void theSunCastsAShadowAwayFromItself() {
        assertThat(zUp.color(1, 1)).as("the caster").isEqualTo("cyan");
        assertThat(zUp.color(-1, -1)).as("its shadow").isEqualTo("black");
        assertThat(zUp.color(-1, 1)).isEqualTo("white");
        assertThat(zUp.color(1, -1)).isEqualTo("white");
    }
}

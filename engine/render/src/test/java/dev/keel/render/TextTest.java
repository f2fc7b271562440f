package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.screen.Anchor;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.BitmapFont;
import dev.keel.gameplay.sprites.Text;
import dev.keel.gameplay.visual.Color;
import dev.keel.scene.Asset;
import dev.keel.scene.Scenes;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextTest extends FlatStudio {
    private static Text text(String string, float size, Color color) {
        Text text = new Text(string);
        text.size = size;
        text.color = color;
        return text;
    }

    /** Letters that are plain squares of 8 pixels: r, g, b and y, for their colours. */
    private static Text blocks(String string) {
        Text text = text(string, 8, new Color());
        text.bitmapFont = new BitmapFont();
        text.bitmapFont.texture = QUARTERS;
        text.bitmapFont.characters = "rgby";
        text.pivot.zero();
        return text;
    }

    /** How many separate runs of red a column of pixels crosses. */
    private static long strokesDown(Shot shot, int x) {
        return IntStream.range(1, 100)
                .filter(y -> color(shot, x, y).equals("red")
                        && !color(shot, x, y - 1).equals("red"))
                .count();
    }

    private static byte[] boldFont() throws IOException {
        try (InputStream font = TextTest.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf")) {
            return font.readAllBytes();
        }
    }

    @ParameterizedTest
    @EnumSource(Up.class)
    void lettersAreUprightAndUnmirroredInTheWorldAndOnScreen(Up up) {
        Stage.of(world).up = up;
        world.spawn(new Transform(), text("L", 80, RED));
        world.spawn(text("L", 80, GREEN), new OnScreen());

        Shot shot = shoot();

        for (String ink : List.of("red", "green")) {
            Rectangle box = boundsOf(shot, ink);
            assertThat(box.height).as("a capital is 0.73 em high").isCloseTo(58, within(1));
            assertThat(color(shot, box.x + 2, box.y + 2)).isEqualTo(ink);
            assertThat(color(shot, box.x + box.width - 2, box.y + box.height - 2))
                    .isEqualTo(ink);
            assertThat(color(shot, box.x + box.width - 2, box.y + 2)).isEqualTo("black");
        }
        assertThat(boundsOf(shot, "red").getCenterY()).isCloseTo(50, within(1.0));
    }

    @Test
    void chineseNeedsNoFontOfTheGamesOrTheMachines() {
        world.spawn(new Transform(), text("一二三", 60, RED));

        Shot shot = shoot();

        assertThat(List.of(strokesDown(shot, 40), strokesDown(shot, 100), strokesDown(shot, 160)))
                .containsExactly(1L, 2L, 3L);
        assertThat(studio.problems).isEmpty();
    }

    @Test
    void chineseWrapsBetweenCharactersButKeepsItsPunctuation() {
        Text text = text("一一一。", 30, RED);
        text.wrapWidth = 95;
        text.pivot.zero();
        world.spawn(at(-100, 50, 0), text);

        Shot shot = shoot();

        assertThat(List.of(strokesDown(shot, 20), strokesDown(shot, 75))).containsExactly(2L, 0L);
    }

    @Test
    void linesBreakAtLineFeedsAndBetweenWordsAndLineUp() {
        Text text = blocks("rr ggg\r\nb");
        text.wrapWidth = 40;
        text.align = Text.Align.RIGHT;
        text.lineSpacing = 1.5f;
        world.spawn(new Transform(), text);

        Shot shot = shoot();

        assertThat(boundsOf(shot, "red")).isEqualTo(new Rectangle(108, 50, 16, 8));
        assertThat(boundsOf(shot, "green")).isEqualTo(new Rectangle(100, 62, 24, 8));
        assertThat(boundsOf(shot, "blue")).isEqualTo(new Rectangle(116, 74, 8, 8));
    }

    @Test
    void anOverlayGrowsAwayFromItsAnchorAndCoversTheWorld() {
        world.spawn(at(0, 0, 900), square(500, BLUE));
        Entity score = world.spawn(blocks("r"), new OnScreen(Anchor.TOP_RIGHT, 10, 5));
        assertThat(boundsOf(shoot(), "red")).isEqualTo(new Rectangle(182, 5, 8, 8));

        world.modify(score, Text.class, text -> text.string = "rrr");
        assertThat(boundsOf(shoot(), "red")).isEqualTo(new Rectangle(166, 5, 24, 8));

        studio.size(500, 200);
        assertThat(boundsOf(shoot(), "red")).as("in a larger window").isEqualTo(new Rectangle(432, 10, 48, 16));

        world.modify(score, Text.class, text -> text.string = "");
        assertThat(boundsOf(shoot(), "red").isEmpty()).isTrue();
    }

    @Test
    void anOutlineSurroundsTheLetters() {
        Text text = text("I", 64, RED);
        text.outline = GREEN;
        world.spawn(new Transform(), text);

        Shot shot = shoot();

        Rectangle grown = boundsOf(shot, "red", "yellow");
        grown.grow(4, 4);
        assertThat(boundsOf(shot, "green")).isEqualTo(grown);
    }

    @Test
    void aProjectsFontIsUsedAndWhatItLacksComesFromAnother() throws IOException {
        Files.write(project.resolve("négrita bold.otf"), boldFont());
        Text bold = text("I三", 60, RED);
        bold.font = new Asset("négrita bold.otf");
        bold.pivot.x = 0;
        Entity label = world.spawn(new Transform(), bold);
        world.spawn(at(-50, 0, 0), text("I", 60, GREEN));
        assertThat(strokesDown(shoot(), 146)).isEqualTo(3);

        world.modify(label, Text.class, text -> text.string = "I");
        Shot shot = shoot();

        assertThat(boundsOf(shot, "red").width).isGreaterThan(boundsOf(shot, "green").width + 2);
        assertThat(studio.problems).isEmpty();
    }

    @Test
    void aLevelWithAFontAndALiveTextureLeavesNothingOnTheGraphicsCard() throws IOException {
        Files.write(project.resolve("bold.otf"), boldFont());
        Files.writeString(project.resolve("level.scene.json"), """
                { "keel": 1, "objects": [{ "name": "Sign", "components": {
                    "Viewport": { "textureWidth": 8, "textureHeight": 8 }, "Sprite": {}, "LiveTexture": { "viewport": "Sign" },
                    "Text": { "string": "Level", "font": "bold.otf", "color": [1, 0, 0] } } }] }
                """);
        List<Integer> counts = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            Scenes.of(world).switchTo("level.scene.json");
            assertThat(boundsOf(shoot(), "red").width).isGreaterThan(40);
            Scenes.of(world).switchTo("empty.scene.json");
            shoot();
            counts.add(studio.glObjects());
        }
        assertThat(counts).containsOnly(counts.get(0));
    }

    @Test
    void aFontThatCannotBeUsedGivesMagentaLettersAndOneWarning() throws IOException {
        Files.writeString(project.resolve("empty.ttf"), "");
        Files.writeString(project.resolve("words.ttf"), "This is not a font at all.");
        Files.write(project.resolve("cut.otf"), Arrays.copyOf(boldFont(), 5000));
        List<String> files = List.of("absent.ttf", "empty.ttf", "words.ttf", "cut.otf");
        for (int i = 0; i < 8; i++) {
            Text text = text("I", 60, RED);
            text.font = new Asset(files.get(i % 4));
            world.spawn(at(20 * i - 80, 0, 0), text);
        }

        Shot shot = shoot();

        assertThat(IntStream.range(0, 8).mapToObj(i -> color(shot, 20 + 20 * i, 50)))
                .containsOnly("magenta");
        assertThat(studio.problems).hasSameSizeAs(files).allMatch(line -> line.contains("warning: "));
        assertThat(String.join("\n", studio.problems)).contains(files);
    }

    @Test
    void aBitmapFontWithNoPictureGivesMagentaLettersAndOneWarning() {
        Text text = new Text("Hello");
        text.bitmapFont = new BitmapFont();
        world.spawn(text);

        assertThat(boundsOf(shoot(), "magenta").width).isGreaterThan(40);
        assertThat(studio.problems).singleElement().asString().contains("Text.bitmapFont: the font has no texture");
    }

    @Test
    void aCharacterThatNoFontHasIsABoxAndOneWarning() {
        world.spawn(new Transform(), text(Character.toString(0x10FFFD).repeat(2), 60, RED));

        assertThat(strokesDown(shoot(), 78)).isEqualTo(2);
        assertThat(studio.problems).singleElement().asString().contains("U+10FFFD", "Text.font");
    }
}

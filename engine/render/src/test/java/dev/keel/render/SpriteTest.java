package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.screen.Anchor;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.BlendMode;
import dev.keel.gameplay.sprites.Parallax;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.visual.Color;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteTest extends FlatStudio {
    private Entity quarters(float x, Consumer<Sprite> change) {
        Sprite sprite = new Sprite(QUARTERS);
        change.accept(sprite);
        return world.spawn(at(x, 0, 0), sprite);
    }

    @Test
    void aPictureIsShownPixelForPixel() throws IOException {
        IntBinaryOperator noise = (x, y) -> x * 0x280000 + y * 0x3C00 + x * y * 17;
        Asset file = picture("noise.png", 6, 4, (x, y) -> 0xFF000000 + noise.applyAsInt(x, y));
        world.spawn(new Transform(), new Sprite(file));

        Shot shot = shoot();

        for (int i = 0; i < 24; i++) {
            int x = i % 6;
            int y = i / 6;
            assertThat(shot.pixel(97 + x, 48 + y)).isEqualTo(noise.applyAsInt(x, y));
        }
    }

    @Test
    void thePivotIsAtThePositionAndFlipsMirrorAboutIt() {
        quarters(-80, sprite -> sprite.pivot.zero());
        quarters(-40, sprite -> sprite.pivotPixels.set(8, 8));
        quarters(0, sprite -> sprite.flipY = true);
        quarters(40, sprite -> {
            sprite.pivot.zero();
            sprite.flipX = true;
        });

        Shot shot = shoot();

        assertThat(around(shot, 28, 58)).isEqualTo(UPRIGHT);
        assertThat(around(shot, 52, 42)).isEqualTo(UPRIGHT);
        assertThat(around(shot, 100, 50)).containsExactly("blue", "yellow", "red", "green");
        assertThat(around(shot, 132, 58)).containsExactly("green", "red", "yellow", "blue");
    }

    @Test
    void aRegionIsStretchedWithoutItsNeighboursShowing() {
        quarters(0, sprite -> {
            sprite.region = new Rect(8, 0, 8, 8);
            sprite.size.x = 40;
        });

        Shot shot = shoot();

        assertThat(boundsOf(shot, "green")).isEqualTo(new Rectangle(80, 30, 40, 40));
        assertThat(List.of(shot.pixel(80, 50), shot.pixel(100, 69), shot.pixel(80, 69)))
                .containsOnly(0x00FF00);
    }

    @Test
    void aPictureRepeatsAndIsSmoothedOnlyIfAsked() {
        quarters(-60, sprite -> {
            sprite.size.set(32, 16);
            sprite.repeat.x = 2;
        });
        quarters(0, sprite -> sprite.size.set(64));
        quarters(66, sprite -> {
            sprite.size.set(64);
            sprite.smooth = false;
        });

        Shot shot = shoot();

        assertThat(around(shot, 32, 50)).isEqualTo(UPRIGHT);
        assertThat(around(shot, 48, 50)).isEqualTo(UPRIGHT);
        assertThat(shot.pixel(99, 30) >> 16).isBetween(100, 200);
        assertThat(shot.pixel(165, 30)).isEqualTo(0xFF0000);
    }

    @Test
    void aChildIsTurnedAndScaledWithItsParent() {
        Transform turned = new Transform();
        turned.rotation.rotateZ((float) Math.PI / 2);
        turned.scale.set(2);
        world.setParent(quarters(10, sprite -> {}), world.spawn(turned));

        Shot shot = shoot();

        assertThat(around(shot, 100, 30)).containsExactly("green", "yellow", "red", "blue");
        assertThat(boundsOf(shot, "red")).isEqualTo(new Rectangle(84, 30, 16, 16));
    }

    /** Over a background of 100, a picture of 200 and opacity 0.6, tinted by a half. */
    @ParameterizedTest
    @CsvSource({
        "ALPHA, 1, 100",
        "ALPHA, 0, 100",
        "ADD, 1, 160",
        "ADD, 0.5, 130",
        "MULTIPLY, 1, 64",
        "PREMULTIPLIED, 1, 140"
    })
    void blendModesMixAsTheirFormulasSay(BlendMode mode, float alpha, int expected) throws IOException {
        world.spawn(at(0, 0, -1), square(50, new Color(100 / 255f, 0, 0)));
        Sprite sprite = new Sprite(picture("glass.png", 4, 4, (x, y) -> 0x99C8C800));
        sprite.color = new Color(0.5f, 1, 1);
        sprite.blend = mode;
        sprite.alpha = alpha;
        world.spawn(new Transform(), sprite);

        int pixel = shoot().pixel(100, 50);

        assertThat(pixel >> 16).isCloseTo(expected, within(1));
        int green = mode == BlendMode.MULTIPLY ? 0 : mode == BlendMode.PREMULTIPLIED ? 200 : Math.round(120 * alpha);
        assertThat((pixel >> 8) & 0xFF).isCloseTo(green, within(1));
    }

    @Test
    void clearPixelsLeaveNoFringeAndShowOnlyWithoutBlending() throws IOException {
        Asset half = picture("half.png", 2, 1, (x, y) -> x == 0 ? 0xFFFF0000 : 0x0000FF00);
        for (BlendMode mode : List.of(BlendMode.ALPHA, BlendMode.NONE)) {
            Sprite sprite = new Sprite(half);
            sprite.size.x = 40;
            sprite.blend = mode;
            world.spawn(at(mode == BlendMode.NONE ? 50 : -50, 0, 0), sprite);
        }

        Shot shot = shoot();

        assertThat(shot.pixel(50, 50) >> 16).isBetween(100, 150);
        assertThat(shot.pixel(50, 50) & 0xFFFF).isZero();
        assertThat(shot.pixel(168, 50)).isEqualTo(0x00FF00);
    }

    @Test
    void nearerSpritesCoverFartherOnesAndAtOneDepthLaterOnesCoverEarlierOnes() {
        Entity red = world.spawn(at(0, 0, 1), square(10, RED));
        world.spawn(at(0, 0, 0), square(30, GREEN));
        world.spawn(at(0, 0, 0), square(20, BLUE));

        Shot shot = shoot();
        assertThat(List.of(color(shot, 100, 50), color(shot, 107, 50), color(shot, 112, 50)))
                .containsExactly("red", "blue", "green");

        world.set(red, at(0, 0, -1));
        assertThat(color(shoot(), 100, 50)).isEqualTo("blue");
    }

    @Test
    void atOneDepthTheOrderOfTheFilesHoldsHoweverOftenTheyAreLoaded() throws IOException {
        String red = "\"components\": { \"Sprite\": { \"size\": [%d, 0], \"color\": [1, 0, 0] } }";
        String green = red.replace("[1, 0, 0]", "[0, 1, 0]");
        Files.writeString(
                project.resolve("level.scene.json"),
                "{ \"keel\": 1, \"objects\": [{ %s }, { %s }] }"
                        .formatted(red, green)
                        .formatted(40, 30));
        Files.writeString(
                project.resolve("hero.prefab.json"),
                "{ \"keel\": 1, %s, \"children\": [{ %s }] }"
                        .formatted(red, green)
                        .formatted(20, 10));
        Scenes scenes = Scenes.of(world);

        for (int round = 0; round < 4; round++) {
            scenes.switchTo("level.scene.json");
            scenes.spawn("hero.prefab.json");

            Shot shot = shoot();
            assertThat(List.of(color(shot, 117, 50), color(shot, 112, 50), color(shot, 107, 50), color(shot, 100, 50)))
                    .containsExactly("red", "green", "red", "green");
        }
    }

    @Test
    void atOneDepthANewSpriteCoversOlderOnesThoughItTakesADestroyedOnesPlace() {
        Entity first = world.spawn(square(10, RED));
        world.spawn(square(10, GREEN));
        shoot();

        world.destroy(first);
        world.spawn(square(10, BLUE));

        assertThat(color(shoot(), 100, 50)).isEqualTo("blue");
    }

    @Test
    void aCameraDrawsItsGroupsInItsOrderWhateverTheirDepth() {
        Sprite hud = square(10, RED);
        hud.group = "hud";
        world.spawn(at(0, 0, -5), hud);
        world.spawn(at(0, 0, 0), square(20, GREEN));
        assertThat(color(shoot(), 100, 50)).isEqualTo("green");

        world.modify(camera, Camera.class, lens -> lens.groups = List.of("default", "hud"));
        assertThat(color(shoot(), 100, 50)).isEqualTo("red");

        world.modify(camera, Camera.class, lens -> lens.groups = List.of("hud"));
        assertThat(color(shoot(), 107, 50)).isEqualTo("black");
    }

    @Test
    void parallaxSlowsScrolling() {
        Parallax slow = new Parallax();
        slow.factor.set(0.25f, 1);
        Parallax deep = new Parallax();
        deep.xByDepth = true;
        deep.scaleByDepth = true;
        world.spawn(at(0, 20, 0), square(10, RED), slow);
        world.spawn(at(0, -20, -750), square(20, GREEN), deep);
        world.set(camera, at(40, 0, 0));

        Shot shot = shoot();

        assertThat(boundsOf(shot, "red")).isEqualTo(new Rectangle(85, 25, 10, 10));
        assertThat(boundsOf(shot, "green")).isEqualTo(new Rectangle(75, 65, 10, 10));
    }

    @Test
    void onScreenASpriteKeepsToItsAnchorWhereverTheCameraIs() {
        world.set(camera, at(500, 500, 0));
        world.spawn(new Sprite(QUARTERS), new OnScreen(Anchor.BOTTOM_RIGHT, 10, 4));
        OnScreen top = new OnScreen(Anchor.TOP_LEFT, 2, 3);
        top.order = 1;
        world.spawn(square(4, new Color()), top);
        world.spawn(square(20, new Color(0, 1, 1)), new OnScreen());

        Shot shot = shoot();

        assertThat(around(shot, 182, 88)).isEqualTo(UPRIGHT);
        assertThat(boundsOf(shot, "white")).isEqualTo(new Rectangle(2, 3, 4, 4));
    }

    @Test
    void everyKindOfChangeShowsInTheNextFrame() {
        Entity sprite = world.spawn(new Transform(), square(10, RED));
        shoot();

        world.modify(sprite, Sprite.class, changed -> changed.color = BLUE);
        assertThat(color(shoot(), 100, 50)).isEqualTo("blue");
        world.set(sprite, new OnScreen());
        assertThat(boundsOf(shoot(), "blue")).isEqualTo(new Rectangle(0, 0, 10, 10));
        world.setEnabled(sprite, false);
        assertThat(boundsOf(shoot(), "blue").isEmpty()).isTrue();
        world.setEnabled(sprite, true);
        assertThat(color(shoot(), 5, 5)).isEqualTo("blue");
        world.remove(sprite, OnScreen.class);
        assertThat(boundsOf(shoot(), "blue")).isEqualTo(new Rectangle(95, 45, 10, 10));
        world.destroy(sprite);
        world.spawn(at(50, 0, 0), square(10, GREEN));
        assertThat(boundsOf(shoot(), "blue", "green")).isEqualTo(new Rectangle(145, 45, 10, 10));
    }

    @Test
    void aRestoredSnapshotIsDrawnAsItWas() {
        Entity moved = world.spawn(at(-50, 0, 0), square(10, RED));
        Entity destroyed = world.spawn(new Sprite(QUARTERS), new OnScreen());
        Snapshot saved = Snapshot.of(world);
        shoot();
        world.set(moved, at(50, 0, 0));
        world.set(moved, square(20, GREEN));
        world.destroy(destroyed);
        world.spawn(square(30, GREEN));
        shoot();

        saved.restore(world);

        Shot shot = studio.shoot();
        assertThat(around(shot, 8, 8)).isEqualTo(UPRIGHT);
        assertThat(List.of(color(shot, 50, 50), color(shot, 100, 50), color(shot, 150, 50)))
                .containsExactly("red", "black", "black");
    }

    @Test
    void framesBetweenTicksShowASpritePartOfTheWay() {
        Entity sprite = world.spawn(new Transform(), square(10, RED));
        shoot();

        studio.tick();
        world.set(sprite, at(40, 0, 0));

        assertThat(boundsOf(studio.frame(0.25f), "red").x).isEqualTo(105);
    }

    @Test
    void aPictureThatCannotBeUsedIsAChequerAndOneWarning() throws IOException {
        byte[] whole = Files.readAllBytes(project.resolve(QUARTERS.path()));
        Files.write(project.resolve("corrupt.png"), Arrays.copyOf(whole, whole.length / 2));
        int x = -75;
        for (String file : List.of("absent.png", "corrupt.png")) {
            for (BlendMode mode : List.of(BlendMode.ALPHA, BlendMode.NONE)) {
                Sprite sprite = new Sprite(new Asset(file));
                sprite.blend = mode;
                world.spawn(at(x, 0, 0), sprite);
                x += 50;
            }
        }

        Shot shot = shoot();

        for (int middle = 25; middle < 200; middle += 50) {
            assertThat(around(shot, middle, 50)).containsExactly("magenta", "black", "black", "magenta");
        }
        assertThat(studio.problems).hasSize(2).allMatch(line -> line.contains("warning: "));
        assertThat(String.join("\n", studio.problems))
                .contains("absent.png", "corrupt.png: warning: the picture is damaged");
    }

    @Test
    void aRegionOutsideItsPictureIsAChequerAndOneWarning() {
        world.setName(quarters(0, sprite -> sprite.region = new Rect(16, 0, 16, 16)), "Hero");
        quarters(50, sprite -> sprite.region = new Rect(0, 32, 16, 16));

        assertThat(around(shoot(), 100, 50)).containsExactly("magenta", "black", "black", "magenta");
        assertThat(studio.problems)
                .singleElement()
                .asString()
                .contains("Hero/Sprite.region: the region is outside 'quarters.png', which is 16 by 16 pixels");
    }

    @Test
    void numbersThatAreNotFiniteSpoilNoOtherSprite() {
        world.spawn(at(Float.NaN, 0, Float.NaN), square(300, GREEN));
        world.spawn(new Transform(), square(Float.NaN, GREEN));
        world.spawn(new Transform(), square(10, RED));

        assertThat(boundsOf(shoot(), "red", "green")).isEqualTo(new Rectangle(95, 45, 10, 10));
    }

    @Test
    void tenThousandSpritesOfOnePictureTakeOneDrawCall() {
        shoot();
        int callsForNothing = studio.drawCalls();
        for (int i = 0; i < 10_000; i++) {
            Sprite sprite = new Sprite(QUARTERS);
            sprite.region = new Rect(i % 2 * 8, 0, 2, 1);
            sprite.blend = i % 3 == 0 ? BlendMode.ADD : BlendMode.ALPHA;
            int row = i / 100;
            world.spawn(at(i % 100 * 2 - 99, row - 49.5f, i % 7), sprite);
        }

        Shot shot = shoot();

        assertThat(studio.drawCalls() - callsForNothing).isEqualTo(1);
        assertThat(List.of(color(shot, 0, 0), color(shot, 199, 0), color(shot, 0, 99), color(shot, 199, 99)))
                .containsExactly("red", "green", "red", "green");
    }

    @Test
    void spritesThatComeAndGoLeaveNothingOnTheGraphicsCard() {
        List<Integer> counts = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            Entity sprite = quarters(0, unchanged -> {});
            assertThat(around(shoot(), 100, 50)).isEqualTo(UPRIGHT);
            int whileShown = studio.glObjects();
            world.destroy(sprite);
            Assets.of(world).sweep();
            shoot();
            assertThat(studio.glObjects()).isLessThan(whileShown);
            counts.add(studio.glObjects());
        }
        assertThat(counts).containsOnly(counts.get(0));
    }
}

package dev.keel.render;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.CameraModule;
import dev.keel.gameplay.camera.Orthographic;
import dev.keel.gameplay.input.InputModule;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.visual.Color;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project, seen in 200 by 100 pixels by a flat camera at the origin with a pixel to a unit. */
abstract class FlatStudio {
    static final Color RED = new Color(1, 0, 0);
    static final Color GREEN = new Color(0, 1, 0);
    static final Color BLUE = new Color(0, 0, 1);

    /** 16 pixels a side, with quarters as {@link #UPRIGHT} lists them. */
    static final Asset QUARTERS = new Asset("quarters.png");

    static final List<String> UPRIGHT = List.of("red", "green", "blue", "yellow");

    @TempDir
    Path project;

    Studio studio;
    World world;
    Entity camera;

    @BeforeEach
    void openTheStudio() throws IOException {
        int[] colors = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00};
        picture(QUARTERS.path(), 16, 16, (x, y) -> colors[y / 8 * 2 + x / 8]);
        Files.writeString(project.resolve("keel.json"), "{}");
        Files.writeString(project.resolve("empty.scene.json"), "{ \"keel\": 1, \"objects\": [] }");
        studio = new Studio().size(200, 100).load(project, "empty.scene.json");
        world = studio.world;
        world.install(new InputModule(), new CameraModule());
        Screen.of(world).settings().width = 200;
        Screen.of(world).settings().height = 100;
        camera = world.spawn(new Transform(), new Camera(new Orthographic()));
    }

    @AfterEach
    void closeTheStudio() {
        if (studio != null) {
            studio.close();
        }
    }

    Asset picture(String name, int width, int height, IntBinaryOperator argb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        ImageIO.write(image, "png", project.resolve(name).toFile());
        return new Asset(name);
    }

    static Transform at(float x, float y, float z) {
        Transform pose = new Transform();
        pose.position.set(x, y, z);
        return pose;
    }

    static Sprite square(float side, Color color) {
        Sprite sprite = new Sprite();
        sprite.size.set(side);
        sprite.color = color;
        return sprite;
    }

    /** Takes a screenshot after a tick, in which the view follows its camera. */
    Shot shoot() {
        studio.tick();
        return studio.shoot();
    }

    static String color(Shot shot, int x, int y) {
        return Shot.nameOf(shot.pixel(x, y));
    }

    /** The colours near a point: top left, top right, bottom left and bottom right. */
    static List<String> around(Shot shot, int x, int y) {
        return List.of(
                color(shot, x - 4, y - 4),
                color(shot, x + 3, y - 4),
                color(shot, x - 4, y + 3),
                color(shot, x + 3, y + 3));
    }

    /** The smallest rectangle that holds all pixels of some colours. */
    static Rectangle boundsOf(Shot shot, String... colors) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < shot.image().getHeight(); y++) {
            for (int x = 0; x < shot.image().getWidth(); x++) {
                if (List.of(colors).contains(color(shot, x, y))) {
                    bounds.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return bounds;
    }
}

package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.Orthographic;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.reflect.Problem;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReloadTest extends DeepStudio {
    private Map<Asset, Problem> reload(String file) {
        return Assets.of(world).reload(Set.of(new Asset(file)));
    }

    @Test
    void aMeshFollowsItsFileItsMaterialsAndTheirPictures() throws IOException {
        picture("skin.png", 2, 2, (x, y) -> 0xFFFF0000);
        file("paint.mtl", "newmtl paint\nmap_Kd skin.png\n");
        String square = "mtllib paint.mtl\n" + SQUARE + "usemtl paint\n" + FACE;
        put(model(file("square.obj", square)), -5, 0);
        put(model(new Asset("late.obj")), 5, 0);
        assertThat(shoot().color(-5, 0)).isEqualTo("red");

        picture("skin.png", 4, 4, (x, y) -> 0xFF0000FF);
        reload("skin.png");
        assertThat(shoot().color(-5, 0)).isEqualTo("blue");

        file("paint.mtl", "newmtl paint\nKd 0 1 0\n");
        reload("paint.mtl");
        assertThat(shoot().color(-5, 0)).isEqualTo("green");

        file("square.obj", square.replace("2 0\n", "4 0\n"));
        file("late.obj", square);
        reload("square.obj");
        reload("late.obj");
        Shot shot = shoot();
        assertThat(List.of(shot.color(-5, 3), shot.color(5, 1.5))).containsOnly("green");

        file("square.obj", "f 1 2 9");
        assertThat(reload("square.obj")).containsOnlyKeys(new Asset("square.obj"));
        assertThat(shoot().color(-5, 3)).isEqualTo("green");
    }

    @Test
    void aSpriteFollowsItsPictureButNotHalfOfOneAndNothingLeaks() throws IOException {
        world.set(camera, new Camera(new Orthographic()));
        Sprite sprite = new Sprite();
        sprite.texture = picture("hero.png", 10, 10, (x, y) -> 0xFFFF0000);
        world.spawn(at(0, 0, -1), sprite);
        assertThat(boundsOf(shoot(), "red").width).isEqualTo(10);
        int glObjects = studio.glObjects();

        picture("hero.png", 20, 10, (x, y) -> 0xFF00FF00);
        reload("hero.png");
        assertThat(boundsOf(shoot(), "green").width).isEqualTo(20);
        assertThat(studio.glObjects()).isEqualTo(glObjects);

        Path file = project.resolve("hero.png");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
        assertThat(reload("hero.png")).hasSize(1);
        assertThat(boundsOf(shoot(), "green").width).isEqualTo(20);
    }
}

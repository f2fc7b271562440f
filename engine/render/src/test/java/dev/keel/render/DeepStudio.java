package dev.keel.render;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.FirstPerson;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Graphics;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.Quality;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.gameplay.visual.ToneMapping;
import dev.keel.physics.Box;
import dev.keel.physics.Geometry;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** The same project in perspective, as {@link Shot#rgb} expects. The sky is black, and white light comes from all sides. */
abstract class DeepStudio extends FlatStudio {
    static final Color BLACK = new Color(0, 0, 0);

    /** With {@link #FACE}, an OBJ file of a square 4 m wide. */
    static final String SQUARE = "v -2 -2 0\nv 2 -2 0\nv 2 2 0\nv -2 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";

    static final String FACE = "f 1/1 2/2 3/3 4/4\n";

    Lighting lighting;

    @BeforeEach
    void lookIntoTheDepth() {
        FirstPerson mode = new FirstPerson();
        mode.fov = 90;
        mode.verticalOffset = 0;
        world.set(camera, new Camera(mode));
        lighting = Lighting.of(world);
        lighting.skyColor = BLACK;
        lighting.directionalLight.color = BLACK;
        lighting.ambientLight = new Color();
        lighting.toneMapping = ToneMapping.NONE;
        Graphics.of(world).quality = Quality.MEDIUM;
    }

    /** Single quotes become double ones. */
    Asset file(String name, String text) throws IOException {
        Files.writeString(project.resolve(name), text.replace('\'', '"'));
        return new Asset(name);
    }

    static SubMesh piece(Geometry shape) {
        SubMesh piece = new SubMesh();
        piece.shape = shape;
        return piece;
    }

    /** A thin square that faces the camera. */
    static SubMesh plate(float side, Color color) {
        SubMesh piece = piece(new Box(side / 2, side / 2, 0.001f));
        piece.color = color;
        return piece;
    }

    /** Four metres wide, with the material's pictures on it once. */
    static SubMesh plate(Asset material) {
        SubMesh piece = plate(1, new Color());
        piece.transform.scale.set(4);
        piece.material = material;
        return piece;
    }

    static SubMesh model(Asset file) {
        SubMesh piece = new SubMesh();
        piece.file = file;
        return piece;
    }

    Entity put(SubMesh piece, Transform pose) {
        Mesh mesh = new Mesh();
        mesh.subMeshes.add(piece);
        return world.spawn(pose, mesh);
    }

    /** Ten metres ahead. */
    Entity put(SubMesh piece, float right, float up) {
        return put(piece, at(right, up, -10));
    }

    static List<String> quarters(Shot shot, double right, double up) {
        return List.of(
                shot.color(right - 1, up + 1),
                shot.color(right + 1, up + 1),
                shot.color(right - 1, up - 1),
                shot.color(right + 1, up - 1));
    }

    /** The green of a pixel, from 0 to 1, as linear light. */
    static double light(Shot shot, double right, double up) {
        double value = (shot.rgb(right, up) >> 8 & 0xFF) / 255.0;
        return value < 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}

package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.Orthographic;
import dev.keel.gameplay.screen.LiveTexture;
import dev.keel.gameplay.screen.Viewport;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.physics.Box;
import dev.keel.physics.ConvexHull;
import dev.keel.physics.Sphere;
import dev.keel.physics.TriangleMesh;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import dev.keel.testing.GltfFile;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

@Slow
class MeshTest extends DeepStudio {
    /** A square without normals, whose node lifts it by 1. */
    private Asset gltf(String name, byte[] picture) {
        GltfFile file = new GltfFile();
        int positions = file.floats("VEC3", -2, -2, 0, 2, -2, 0, -2, 2, 0, 2, 2, 0);
        int uvs = file.floats("VEC2", 0, 1, 1, 1, 0, 0, 1, 0);
        file.add(
                "images",
                "{'uri': 'data:image/png;base64," + Base64.getEncoder().encodeToString(picture) + "'}");
        file.add("textures", "{'source': 0}");
        file.add(
                "materials",
                "{'name': 'Paint', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}, 'metallicFactor': 0}}");
        file.add(
                "meshes",
                "{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': %d, 'TEXCOORD_0': %d}}]}"
                        .formatted(positions, uvs));
        file.add("nodes", "{'mesh': 0, 'translation': [0, 1, 0]}");
        file.write(project.resolve(name));
        return new Asset(name);
    }

    @Test
    void eachKindOfFileIsUprightWithItsOwnMaterial() throws IOException {
        file("paint.mtl", "newmtl paint\nmap_Kd quarters.png\n");
        put(model(file("square.obj", "mtllib paint.mtl\n" + SQUARE + "usemtl paint\n" + FACE)), -6, 0);
        put(model(gltf("square.glb", Files.readAllBytes(project.resolve(QUARTERS.path())))), 0, 0);
        SubMesh bound = model(file("square.mesh_bind.json", """
                {'vertex_buffer': [{'px': -2, 'py': -2, 'v': 1}, {'px': 2, 'py': -2, 'u': 1, 'v': 1},
                  {'px': 2, 'py': 2, 'u': 1}, {'px': -2, 'py': 2}], 'index_buffer': [0, 1, 2, 0, 2, 3]}"""));
        bound.material = file("paint.material.json", "{'baseColorTexture': 'quarters.png'}");
        put(bound, 6, 0);

        Shot shot = shoot();

        assertThat(List.of(quarters(shot, -6, 0), quarters(shot, 0, 1), quarters(shot, 6, 0)))
                .containsOnly(UPRIGHT);
        assertThat(studio.problems).isEmpty();
    }

    @Test
    void aDamagedPictureInsideAModelIsAChequerAndOneWarning() {
        Asset file = gltf("square.gltf", new byte[] {1, 2, 3});
        put(model(file), -4, -1);
        put(model(file), 4, -1);

        assertThat(quarters(shoot(), 4, 0)).containsExactly("magenta", "black", "black", "magenta");
        assertThat(studio.problems).singleElement().asString().contains("square.gltf", "warning", "'Paint'");
    }

    @Test
    void theShapesOfCollidersCanBeDrawnAndOneWithoutTrianglesIsTold() {
        List<Vector3f> points =
                List.of(new Vector3f(-2, -2, 0), new Vector3f(2, -2, 0), new Vector3f(0, 2, 0), new Vector3f(0, 0, -1));
        put(piece(new ConvexHull(points)), -6, 0);
        put(piece(new TriangleMesh(points, 0, 1, 2)), 0, 0);
        put(piece(new TriangleMesh()), 0, 0);
        put(piece(new Sphere(0)), 0, 0);
        world.setName(put(piece(new TriangleMesh(points, 0, 1, 7)), 6, 0), "Torn");

        Shot shot = shoot();

        assertThat(List.of(shot.color(-6, 1), shot.color(0, 1))).containsOnly("white");
        assertThat(List.of(shot.color(-7.5, 1), shot.color(1.5, 1))).containsOnly("black");
        assertThat(boundsOf(shot, "magenta").isEmpty()).isFalse();
        assertThat(studio.problems).singleElement().asString().contains("Torn", "no triangles");
    }

    @Test
    void tenThousandCubesOfAnySizeAndColourTakeTheDrawCallsOfOne() throws IOException {
        Asset material = file("paint.material.json", "{'roughness': 0.5}");
        int callsForOne = 0;
        for (int i = 0; i < 10_000; i++) {
            SubMesh cube = piece(new Box(0.1f + i * 1e-6f, 0.1f, 0.01f));
            cube.material = material;
            cube.color = i < 5000 ? RED : BLUE;
            put(cube, i % 100 * 0.2f - 10, i * 0.001f - 5);
            if (i == 0) {
                shoot();
                callsForOne = studio.drawCalls();
            }
        }
        Shot shot = shoot();

        assertThat(studio.drawCalls())
                .isEqualTo(callsForOne)
                .as("the sky and the cubes")
                .isEqualTo(2);
        assertThat(List.of(shot.color(9, -4), shot.color(-9, 4))).containsExactly("red", "blue");
    }

    @Test
    void everyKindOfChangeShowsInTheNextFrame() {
        Entity first = put(plate(2, RED), -6, 0);
        Entity second = put(plate(2, GREEN), 0, 0);
        Entity third = put(plate(2, BLUE), 6, 0);
        assertThat(row(shoot())).containsExactly("red", "green", "blue");

        world.destroy(first);
        world.modify(second, Mesh.class, mesh -> mesh.subMeshes.get(0).color = RED);
        assertThat(row(shoot())).containsExactly("black", "red", "blue");

        world.setEnabled(second, false);
        world.modify(third, Transform.class, pose -> pose.position.x = -6);
        assertThat(row(shoot())).containsExactly("blue", "black", "black");

        world.setEnabled(second, true);
        world.modify(third, Mesh.class, mesh -> mesh.subMeshes.get(0).shape = new Box(20, 1, 0.0001f));
        assertThat(row(shoot())).containsExactly("blue", "red", "blue");

        world.modify(third, Transform.class, pose -> pose.scale.x = Float.NaN);
        world.modify(second, Transform.class, pose -> pose.scale.x = -1);
        assertThat(row(shoot())).containsExactly("black", "red", "black");

        world.modify(third, Transform.class, pose -> pose.scale.x = 1);
        world.remove(second, Mesh.class);
        assertThat(row(shoot())).containsExactly("blue", "blue", "blue");
    }

    private static List<String> row(Shot shot) {
        return List.of(shot.color(-6, 0), shot.color(0, 0), shot.color(6, 0));
    }

    @Test
    void aFrameBetweenTicksShowsAnObjectItsChildAndTheCameraOnTheirWay() {
        Entity parent = put(plate(1, RED), 0, 0);
        world.setParent(put(plate(1, GREEN), at(0, 2, 0)), parent);
        shoot();
        studio.tick(() -> {
            world.modify(parent, Transform.class, pose -> pose.position.x = 8);
            world.modify(camera, Transform.class, pose -> pose.position.y = 4);
        });

        for (float alpha : new float[] {0, 0.25f, 0.5f, 1}) {
            Shot shot = studio.frame(alpha);
            assertThat(boundsOf(shot, "red").getCenterX()).isCloseTo(100 + 80 * alpha, within(0.6));
            assertThat(boundsOf(shot, "green").getCenterX()).isCloseTo(100 + 80 * alpha, within(0.6));
            assertThat(boundsOf(shot, "red").getCenterY()).isCloseTo(50 + 40 * alpha, within(0.6));
        }
        studio.tick();
        assertThat(boundsOf(studio.frame(0), "red").getCenterX()).as("at rest").isCloseTo(180, within(0.6));
    }

    @Test
    void seeThroughThingsBlendFromFarToNearWhateverTheirOrder() {
        for (int side : new int[] {-1, 1}) {
            for (Color color : List.of(RED, BLUE)) {
                SubMesh pane = plate(3, new Color(color.r, color.g, color.b));
                pane.color.a = 0.6f;
                put(pane, at(4 * side, 0, -10 + side * color.r));
            }
        }
        Shot shot = shoot();
        assertThat(List.of(shot.color(-4, 0), shot.color(4, 0))).containsExactly("blue", "red");
    }

    @Test
    void aTexturesOpacityIsIgnoredCutsHolesOrBlends() throws IOException {
        picture("fading.png", 2, 1, (x, y) -> x == 0 ? 0x40FF0000 : 0xC0FF0000);
        put(plate(30, BLUE), at(0, 0, -11));
        List<String> kinds = List.of("OPAQUE", "CUTOUT", "BLEND");
        for (String kind : kinds) {
            String json = "{'baseColorTexture': 'fading.png', 'smooth': false, 'unlit': true, 'transparency': '" + kind
                    + "'}";
            put(plate(file(kind + ".material.json", json)), 6 * kinds.indexOf(kind) - 6, 0);
        }
        Shot shot = shoot();

        assertThat(List.of(shot.rgb(-7, 0), shot.rgb(-5, 0), shot.rgb(1, 0))).containsOnly(0xFF0000);
        assertThat(shot.color(-1, 0)).isEqualTo("blue");
        assertThat(shot.rgb(7, 0) & 0xFF).isCloseTo(0x3F, within(3));
        assertThat(shot.rgb(5, 0) & 0xFF).isCloseTo(0xBF, within(3));
    }

    @Test
    void onlyADoubleSidedMaterialIsSeenFromBehindAndIsLitThere() throws IOException {
        lighting.ambientLight = BLACK;
        lighting.directionalLight.color = new Color();
        lighting.directionalLight.direction.set(0, 0, 1);
        SubMesh back = model(file("square.obj", SQUARE + FACE));
        back.transform.rotation.rotateY((float) Math.PI);
        put(back, -4, 0);
        back.material = file("leaf.material.json", "{'doubleSided': true}");
        put(back, 4, 0);
        back.transform.scale.x = -1;
        put(back, 8, 0);

        Shot shot = shoot();
        assertThat(List.of(shot.color(-4, 0), shot.color(4, 0), shot.color(8, 0)))
                .containsExactly("black", "white", "white");
    }

    @Test
    void aMeshShowsWhatAViewportDraws() {
        world.spawn(at(1000, 0, -1), new Sprite(QUARTERS));
        Viewport viewport = new Viewport();
        viewport.camera = world.spawn(at(1000, 0, 0), new Camera(new Orthographic()));
        viewport.textureWidth = 16;
        viewport.textureHeight = 16;
        SubMesh screen = plate(1, new Color());
        screen.transform.scale.set(4);
        Entity monitor = put(screen, 0, 0);
        shoot();

        world.set(monitor, new LiveTexture(world.spawn(viewport)));
        assertThat(quarters(shoot(), 0, 0)).isEqualTo(UPRIGHT);
        world.set(monitor, new LiveTexture(monitor));
        assertThat(quarters(shoot(), 0, 0)).contains("magenta");
        assertThat(studio.problems).singleElement().asString().contains("names no viewport");
        world.remove(monitor, LiveTexture.class);
        assertThat(quarters(shoot(), 0, 0)).containsOnly("white");
    }

    @Test
    void aLevelLeavesNothingOnTheGraphicsCardHoweverItIsReloaded() throws IOException {
        gltf("square.glb", Files.readAllBytes(project.resolve(QUARTERS.path())));
        file("level.glsl", "void surface(inout Surface s) { s.color.g = 0.0; }");
        file("paint.material.json", "{'baseColorTexture': 'quarters.png', 'shader': 'level.glsl'}");
        file("level.scene.json", """
                {'keel': 1, 'objects': [{'name': 'Thing', 'components': {'Transform': {'position': [0, -1, -10]},
                  'Mesh': {'subMeshes': [{'file': 'square.glb'}, {'shape': {'$type': 'Sphere'}, 'material': 'paint.material.json'}]}}}]}""");
        Scenes scenes = Scenes.of(world);
        List<Integer> empty = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            scenes.load("level.scene.json");
            shoot();
            scenes.unload("level.scene.json");
            scenes.load("level.scene.json");
            assertThat(quarters(shoot(), 0, 0)).isEqualTo(UPRIGHT);
            int full = studio.glObjects();
            scenes.unload("level.scene.json");
            shoot();
            empty.add(studio.glObjects());
            assertThat(full).isGreaterThan(studio.glObjects());
        }
        assertThat(empty).containsOnly(empty.get(0));
    }

    @Test
    void aMeshFileThatWasUnloadedBetweenFramesIsReadAgain() throws IOException {
        Entity thing = put(model(file("square.obj", SQUARE + FACE)), 0, 0);
        assertThat(shoot().color(1, 1)).isEqualTo("white");
        Mesh mesh = world.read(thing, Mesh.class);
        world.remove(thing, Mesh.class);
        Assets.of(world).sweep();
        file("square.obj", SQUARE + "f 1 2 4\n");
        world.set(thing, mesh);

        assertThat(quarters(shoot(), 0, -0.5)).containsExactly("white", "black", "white", "white");
    }

    @Test
    void aShapeThatKeepsGrowingLeavesNoMeshesBehind() throws IOException {
        SubMesh piece = plate(file("paint.material.json", "{'baseColorTexture': 'quarters.png'}"));
        Entity ball = put(piece, 0, 0);
        shoot();
        int before = studio.glObjects();
        for (int i = 1; i <= 5; i++) {
            Sphere bigger = new Sphere(0.1f * i);
            world.modify(ball, Mesh.class, mesh -> mesh.subMeshes.get(0).shape = bigger);
            shoot();
        }
        assertThat(studio.glObjects()).isEqualTo(before);
    }
}

package dev.keel.gameplay.internal.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.World;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.testing.GltfFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfTest {
    private static final float[] SQUARE = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};

    @TempDir
    Path folder;

    private final GltfFile file = new GltfFile();
    private final List<String> problems = new ArrayList<>();

    private Gltf read(String text) throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{\"keel\": 1, \"scene\": \"main.scene.json\"}");
        Files.writeString(folder.resolve("main.scene.json"), "{\"keel\": 1}");
        Files.writeString(Files.createDirectories(folder.resolve("models")).resolve("a.gltf"), text);
        try (World world = new World()) {
            world.onProblem(problem -> problems.add(problem.toString()));
            Project.open(folder).load(world);
            return Gltf.assets(world).get(new Asset("models/a.gltf"), Gltf.class);
        }
    }

    /** Shows a strip over {@link #SQUARE}, with more attributes and more keys of its primitive. */
    private void showSquare(String attributes, String keys) {
        file.add(
                "meshes",
                "{'primitives': [{'mode': 5, 'attributes': {'POSITION': " + file.floats("VEC3", SQUARE) + attributes
                        + "}" + keys + "}]}");
        file.add("nodes", "{'mesh': 0}");
    }

    private Gltf.Piece thePiece() throws IOException {
        List<Gltf.Piece> pieces = read(file.text()).pieces();
        assertThat(problems).isEmpty();
        assertThat(pieces).hasSize(1);
        return pieces.get(0);
    }

    @ParameterizedTest
    @CsvSource({"4, '[3, 2, 1]'", "5, '[3, 2, 1, 2, 0, 1]'", "6, '[3, 2, 1, 3, 1, 0]'"})
    void listsStripsAndFansBecomeTriangles(int mode, String triangles) throws IOException {
        showSquare("", ", 'indices': " + file.bytes("SCALAR", 3, 2, 1, 0));
        Gltf model = read(file.text().replace("\"mode\": 5", "\"mode\": " + mode));
        assertThat(Arrays.toString(model.pieces().get(0).primitive().triangles()))
                .isEqualTo(triangles);
    }

    @Test
    void interleavedAndSparseAccessorsAreDecoded() throws IOException {
        file.floats("VEC3", 1, 2, 3, 0, 0, 1, 4, 5, 6, 0, 1, 0, 7, 8, 9, 1, 0, 0);
        int view = file.add("bufferViews", "{'buffer': 0, 'byteLength': 72, 'byteStride': 24}");
        String triple = "{'bufferView': " + view + ", 'componentType': 5126, 'count': 3, 'type': 'VEC3', ";
        file.bytes("SCALAR", 1);
        file.floats("VEC3", -1, -2, -3);
        int normals = file.add("accessors", triple + "'byteOffset': 12}");
        int positions = file.add("accessors", triple + """
                'sparse': {'count': 1, 'indices': {'bufferView': 2, 'componentType': 5121},
                           'values': {'bufferView': 3}}}""");
        file.add(
                "meshes",
                "{'primitives': [{'attributes': {'POSITION': " + positions + ", 'NORMAL': " + normals + "}}]}");
        file.add("nodes", "{'mesh': 0}");

        Gltf.Primitive primitive = thePiece().primitive();
        assertThat(primitive.positions()).containsExactly(1, 2, 3, -1, -2, -3, 7, 8, 9);
        assertThat(primitive.normals()).containsExactly(0, 0, 1, 0, 1, 0, 1, 0, 0);
    }

    @Test
    void wholeNumbersAreScaledAndAColourGetsItsOpacity() throws IOException {
        file.bytes("VEC3", 255, 51, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        showSquare(
                ", 'COLOR_0': "
                        + file.add(
                                "accessors",
                                "{'bufferView': 0, 'componentType': 5121, 'normalized': true, 'count': 4, 'type': 'VEC3'}"),
                "");
        assertThat(thePiece().primitive().colors()).startsWith(1, 0.2f, 0, 1);
    }

    @Test
    void parentsComeFirstAndOnlyTheScenesNodesShow() throws IOException {
        showSquare("", "");
        file.add("nodes", "{'name': 'Child', 'mesh': 0, 'translation': [1, 0, 0]}");
        file.add("nodes", "{'name': 'Top', 'children': [1], 'matrix': [0,2,0,0, 2,0,0,0, 0,0,2,0, 0,0,5,1]}");
        file.add("scenes", "{'nodes': [2]}");

        assertThat(read(file.text()).nodes()).extracting(Gltf.Node::name).containsExactly("node0", "Top", "Child");
        assertThat(thePiece().rest().transformPosition(new Vector3f(0, 3, 0)).distance(6, 2, 5))
                .isLessThan(1e-5f);
    }

    @Test
    void aVertexKeepsItsFourStrongestJointsAndNoneThatHasNoWeight() throws IOException {
        showSquare(
                ", 'JOINTS_0': " + file.bytes("VEC4", 0, 1, 2, 3, 4, 255, 255, 255, 9, 9, 9, 9, 0, 0, 0, 0)
                        + ", 'WEIGHTS_0': " + file.floats("VEC4", 2, 1, 2, 2, 3, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)
                        + ", 'JOINTS_1': " + file.bytes("VEC4", 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                        + ", 'WEIGHTS_1': " + file.floats("VEC4", 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
                "");
        Gltf.Primitive primitive = thePiece().primitive();
        assertThat(primitive.joints()).startsWith(0, 4, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0);
        assertThat(primitive.weights()).startsWith(0.2f, 0.4f, 0.2f, 0.2f, 1, 0, 0, 0, 1, 0, 0, 0);
    }

    @Test
    void aTextureIsAFileBesideTheModelAndItsTransformMovesTheCoordinates() throws IOException {
        showSquare(", 'TEXCOORD_1': " + file.floats("VEC2", 0, 0, 1, 0, 0, 1, 1, 1), ", 'material': 0");
        file.add("materials", """
                {'alphaMode': 'MASK', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'texCoord': 1,
                 'extensions': {'KHR_texture_transform': {'offset': [1, 2], 'scale': [3, 4], 'rotation': 1.5707963}}}}}""");
        file.add("textures", "{'source': 0, 'sampler': 0}");
        file.add("images", "{'uri': 'art/caf%C3%A9 +1.png'}");
        file.add("samplers", "{'wrapS': 33071, 'magFilter': 9728}");

        Gltf.Piece piece = thePiece();
        assertThat(piece.material().alphaMode()).isEqualTo(Gltf.AlphaMode.MASK);
        assertThat(piece.material().baseColorTexture())
                .isEqualTo(new Gltf.Texture(
                        new Asset("models/art/café +1.png"), null, Gltf.Wrap.CLAMP, Gltf.Wrap.REPEAT, true));
        assertThat(piece.primitive().uvs()).containsExactly(new float[] {1, 2, 1, -1, 5, 2, 5, -1}, within(1e-5f));
    }

    @Test
    void aMaterialOfDiffuseColourAndGlossKeepsItsColour() throws IOException {
        showSquare("", ", 'material': 0");
        file.add("materials", """
                {'extensions': {'KHR_materials_pbrSpecularGlossiness':
                 {'diffuseFactor': [0, 1, 0, 1], 'glossinessFactor': 0.25}}}""");
        assertThat(thePiece().material())
                .extracting(Gltf.Material::baseColor, Gltf.Material::metallic, Gltf.Material::roughness)
                .containsExactly(new Vector4f(0, 1, 0, 1), 0f, 0.75f);
    }

    @Test
    void aFileAsWindowsSavesItFindsItsBufferBesideIt() throws IOException {
        showSquare("", "");
        Files.write(Files.createDirectories(folder.resolve("models")).resolve("my data.bin"), file.buffer());
        Gltf model = read("\uFEFF"
                + file.text().replaceFirst("data:[^\"]*", "my%20data.bin").replace("\n", "\r\n"));
        assertThat(model.pieces().get(0).primitive().positions()).isEqualTo(SQUARE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            data:[^"]*   | absent.bin                     | absent.bin
            data:[^"]*   | file:///model.bin              | is no file of the project
            "2.0"        | "1.0"                          | this is not a glTF 2.0 file
            "count": 4   | "count": 5                     | it ends at byte 60 of a buffer view of 48
            "count": 4   | "count": 2000000000            | the model takes more than 1024 MiB
            "mesh": 0    | "mesh": 0, "children": [0]     | its ancestors go round in a circle
            "mode": 5    | "mode": 1                      | points and lines are left out
            "nodes"      | "extensionsRequired": ["KHR_draco_mesh_compression"], "nodes" | needs KHR_draco_mesh_compression
            """)
    void whatCannotBeReadIsReportedAtItsLine(String pattern, String replacement, String message) throws IOException {
        showSquare("", "");
        assertThat(read(file.text().replaceFirst(pattern, replacement)).pieces())
                .isEmpty();
        assertThat(problems)
                .singleElement()
                .asString()
                .containsPattern("^models/a.gltf:\\d+:\\d+: ")
                .contains(message);
    }
}

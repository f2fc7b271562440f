package dev.keel.gameplay.internal.meshes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.gltf.Gltf.Primitive;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjReaderTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    private static final String FULL = CORNERS + "vt 0 0\nvt 1 0.25\nvn 0 2 0\n";

    private static Primitive read(String text) {
        return Folder.with("a.obj", text).pieces("a.obj").get(0).primitive();
    }

    @Test
    void cornersCarryTheirUvsAndUnitNormals() {
        Primitive mesh = read(FULL + "f 1/1/1 2/2/1 3/1/1");
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(mesh.uvs()).containsExactly(0, 1, 1, 0.75f, 0, 1);
        assertThat(mesh.normals()).containsExactly(0, 1, 0, 0, 1, 0, 0, 1, 0);
    }

    @Test
    void missingOrZeroNormalsComeFromTheFaceAndMissingUvsAreTheMiddle() {
        Primitive mesh = read(CORNERS + "vn 0 0 0\nf 1 2// 3//1");
        assertThat(mesh.normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(mesh.uvs()).containsOnly(0.5f);
    }

    @Test
    void negativeIndicesCountBackFromWhereTheFaceStands() {
        Primitive relative = read(FULL + "f -3/-2/-1 -2/-1/-1 -1/-2/-1\nv 9 9 9\nvt 9 9");
        Primitive absolute = read(FULL + "f 1/1/1 2/2/1 3/1/1");
        assertThat(relative).usingRecursiveComparison().isEqualTo(absolute);
    }

    @Test
    void whatExportersAddIsPassedOver() {
        Primitive mesh = read("\uFEFFv 0 0 0 1 1 1\r\nmtllib gone.mtl\r\no 立方体\r\n\tv  1e0\t0 0 # right\r\n\r\n"
                + "v 0 +1. 0\r\nvt 0.5\r\nusemtl x\r\ns off\r\nl 1 2\r\nf 1 2 \\\r\n 3\r\nf 1 1 2");
        assertThat(areas(mesh)).containsExactly(new Vector3f(0, 0, 0.5f));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "v 1 one 2|5|expected a number, found \"one\"",
                "v NaN 0 0|3|expected a finite number, found \"NaN\"",
                "vn 1 2|1|\"vn\" has too few numbers",
                "f 1 2|1|a face needs at least three corners",
                "f 1 2 4|7|there is no vertex 4: the file has 3 so far",
                "f 0 1 2|3|there is no vertex 0: the file has 3 so far",
                "f 1 2 -4|7|there is no vertex -4: the file has 3 so far",
                "f 1//1 2 3|3|there is no normal 1: the file has 0 so far",
                "f 1 2 x/1|7|expected a corner such as 1/2/3, found \"x/1\""
            })
    void aMistakeIsReportedWithItsPlace(String line, int column, String cause) {
        assertThat(Folder.with("a.obj", CORNERS + line).onlyWarning("a.obj"))
                .startsWith("a.obj:4:" + column)
                .contains(cause);
    }

    @Test
    void aFileWithoutFacesIsRefused() {
        assertThat(Folder.with("a.obj", CORNERS).onlyWarning("a.obj")).contains("the file has no faces");
    }

    @Property(seed = "1", tries = 100)
    void aStarOfAnySizeInAnyPlaneIsCoveredExactlyAndFacesOneWay(
            @ForAll @Size(min = 3, max = 70) List<@FloatRange(min = 0.2f, max = 5) Float> radii,
            @ForAll @IntRange(max = 359) int pitch,
            @ForAll @IntRange(max = 359) int yaw) {
        Quaternionf plane = new Quaternionf().rotateXYZ((float) Math.toRadians(pitch), (float) Math.toRadians(yaw), 0);
        double step = 2 * Math.PI / radii.size();
        StringBuilder vertices = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        double area = 0;
        for (int i = 0; i < radii.size(); i++) {
            Vector3f point =
                    new Vector3f(radii.get(i), 0, 0).rotateZ((float) (i * step)).rotate(plane);
            vertices.append("v " + point.x + " " + point.y + " " + point.z + "\n");
            face.append(" ").append(i + 1);
            area += Math.sin(step) / 2 * radii.get(i) * radii.get((i + 1) % radii.size());
        }

        Primitive mesh = read(vertices.append(face).toString());

        Vector3f front = new Vector3f(0, 0, 1).rotate(plane);
        assertThat(area(mesh)).isCloseTo(area, within(1e-3));
        assertThat(areas(mesh)).allMatch(triangle -> triangle.dot(front) > -1e-5);
    }

    @Property(seed = "2", tries = 200)
    void damageGivesEitherASoundMeshOrACause(@ForAll @Size(min = 1, max = 4) List<Short> edits) {
        String alphabet = "0123456789-+/\\ \n.#efvtn\0";
        StringBuilder text = new StringBuilder(FULL + "v 1 1 0\nf 1/1/1 2/2/1 4/1/1 3/2/1\n");
        for (int edit : edits) {
            text.setCharAt(Math.floorMod(edit, text.length()), alphabet.charAt(Math.abs(edit / 7) % alphabet.length()));
        }
        Folder folder = Folder.with("a.obj", text.toString());
        List<Gltf.Piece> pieces = folder.pieces("a.obj");
        assertThat(folder.warnings).hasSize(pieces.isEmpty() ? 1 : 0).noneMatch(warning -> warning.contains("threw"));
        for (Gltf.Piece piece : pieces) {
            assertThat(area(piece.primitive())).isFinite();
            assertThat(piece.primitive().normals()).doesNotContain(Float.NaN);
        }
    }

    @Test
    void noFaceOfASampleMeshIsDropped() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Checkout.sample("piccolo/main"))) {
            files = all.filter(file -> file.toString().endsWith(".obj")).toList();
        }
        assertThat(files).hasSizeGreaterThan(10);
        for (Path file : files) {
            String text = Files.readString(file);
            int corners = text.lines()
                    .filter(line -> line.startsWith("f "))
                    .mapToInt(line -> line.strip().split(" +", -1).length - 1)
                    .sum();
            assertThat(Folder.with("a.obj", text).pieces("a.obj").stream()
                            .mapToInt(piece -> piece.primitive().positions().length / 3)
                            .sum())
                    .as("%s", file)
                    .isEqualTo(corners);
        }
    }

    @Test
    void decimalCommasReadAsPoints() {
        assertThat(read("v 0 0 0\nv 1,5 0 0\nv 0 2,5 0\nf 1 2 3").positions()).contains(1.5f, 2.5f);
    }

    @Test
    void eachMaterialOfALibraryMakesAPiece() {
        Folder folder = Folder.with(
                "models/a.obj",
                "mtllib my colours.mtl\n" + CORNERS
                        + "usemtl Material #1\nf 1 2 3\nusemtl glass\nf 3 2 1\nusemtl other\nf 1 2 3",
                "models/my colours.mtl",
                "newmtl Material #1\nKd 0.8 0.8 0.8\nmap_Kd -s 1 1 1 C:\\art\\old bark.png\nnewmtl glass\nKd 0 0.5 1\nd 0.25\nNs 250",
                "models/old bark.png",
                "");
        List<Gltf.Material> materials =
                folder.pieces("models/a.obj").stream().map(Gltf.Piece::material).toList();

        assertThat(folder.warnings).isEmpty();
        assertThat(materials.get(0).baseColorTexture().file().path()).isEqualTo("models/old bark.png");
        assertThat(materials.get(1).baseColor()).isEqualTo(new Vector4f(0, 0.5f, 1, 0.25f));
        assertThat(materials.get(1).alphaMode()).isEqualTo(Gltf.AlphaMode.BLEND);
        assertThat(materials.get(1).roughness()).isEqualTo(0.5f);
        assertThat(materials.get(2)).isSameAs(MeshFiles.NO_MATERIAL);
    }

    /** One vector for each triangle: out of its front, and as long as its area. */
    private static List<Vector3f> areas(Primitive mesh) {
        return IntStream.range(0, mesh.triangles().length / 3)
                .mapToObj(i -> corner(mesh, 3 * i + 1)
                        .sub(corner(mesh, 3 * i))
                        .cross(corner(mesh, 3 * i + 2).sub(corner(mesh, 3 * i)))
                        .div(2))
                .toList();
    }

    private static Vector3f corner(Primitive mesh, int corner) {
        int first = 3 * mesh.triangles()[corner];
        return new Vector3f(mesh.positions()[first], mesh.positions()[first + 1], mesh.positions()[first + 2]);
    }

    private static double area(Primitive mesh) {
        return areas(mesh).stream().mapToDouble(Vector3f::length).sum();
    }
}

package dev.keel.render.internal.solid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.keel.render.internal.assets.BadFileException;
import dev.keel.testing.Checkout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjReaderTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    private static final String FULL = CORNERS + "vt 0 0\nvt 1 0.25\nvn 0 2 0\n";

    private static Mesh read(String text) throws IOException {
        return ObjReader.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    @Test
    void cornersCarryTheirUvsAndUnitNormals() throws IOException {
        Mesh mesh = read(FULL + "f 1/1/1 2/2/1 3/1/1");
        assertThat(Triangles.floats(mesh, VertexBuffer.Type.Position)).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(Triangles.floats(mesh, VertexBuffer.Type.TexCoord)).containsExactly(0, 0, 1, 0.25f, 0, 0);
        assertThat(Triangles.floats(mesh, VertexBuffer.Type.Normal)).containsExactly(0, 1, 0, 0, 1, 0, 0, 1, 0);
    }

    @Test
    void missingOrZeroNormalsComeFromTheFaceAndMissingUvsAreTheMiddle() throws IOException {
        Mesh mesh = read(CORNERS + "vn 0 0 0\nf 1 2// 3//1");
        assertThat(Triangles.floats(mesh, VertexBuffer.Type.Normal)).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(Triangles.floats(mesh, VertexBuffer.Type.TexCoord)).containsOnly(0.5f);
    }

    @Test
    void negativeIndicesCountBackFromWhereTheFaceStands() throws IOException {
        Mesh relative = read(FULL + "f -3/-2/-1 -2/-1/-1 -1/-2/-1\nv 9 9 9\nvt 9 9");
        Mesh absolute = read(FULL + "f 1/1/1 2/2/1 3/1/1");
        for (VertexBuffer.Type type :
                List.of(VertexBuffer.Type.Position, VertexBuffer.Type.TexCoord, VertexBuffer.Type.Normal)) {
            assertThat(Triangles.floats(relative, type)).isEqualTo(Triangles.floats(absolute, type));
        }
    }

    @Test
    void whatExportersAddIsPassedOver() throws IOException {
        Mesh mesh = read("\uFEFFv 0 0 0 1 1 1\r\nmtllib gone.mtl\r\no 立方体\r\n\tv  1e0\t0 0 # right\r\n\r\n"
                + "v 0 +1. 0\r\nvt 0.5\r\nusemtl x\r\ns off\r\nl 1 2\r\nf 1 2 \\\r\n 3\r\nf 1 1 2");
        assertThat(Triangles.areas(mesh)).containsExactly(new Vector3f(0, 0, 0.5f));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "v 1 one 2|5|expected a number, found \"one\"",
                "v 1 2,5 2|5|expected a number, found \"2,5\"",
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
        assertThatThrownBy(() -> read(CORNERS + line))
                .hasMessage(cause)
                .isInstanceOfSatisfying(
                        BadFileException.class,
                        e -> assertThat(List.of(e.line, e.column)).containsExactly(4, column));
    }

    @Test
    void aFileWithoutFacesIsRefused() {
        assertThatThrownBy(() -> read(CORNERS)).hasMessage("the file has no faces");
    }

    @Property(seed = "1", tries = 300)
    void aStarOfAnySizeInAnyPlaneIsCoveredExactlyAndFacesOneWay(
            @ForAll @Size(min = 3, max = 70) List<@FloatRange(min = 0.2f, max = 5) Float> radii,
            @ForAll @IntRange(max = 359) int pitch,
            @ForAll @IntRange(max = 359) int yaw)
            throws IOException {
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

        Mesh mesh = read(vertices.append(face).toString());

        Vector3f front = new Vector3f(0, 0, 1).rotate(plane);
        assertThat(Triangles.area(mesh)).isCloseTo(area, within(1e-3));
        assertThat(Triangles.areas(mesh)).allMatch(triangle -> triangle.dot(front) > -1e-5);
    }

    @Property(seed = "2", tries = 500)
    void damageGivesEitherASoundMeshOrACause(@ForAll @Size(min = 1, max = 4) List<Short> edits) throws IOException {
        String alphabet = "0123456789-+/\\ \n.#efvtn\0";
        StringBuilder text = new StringBuilder(FULL + "v 1 1 0\nf 1/1/1 2/2/1 4/1/1 3/2/1\n");
        for (int edit : edits) {
            text.setCharAt(Math.floorMod(edit, text.length()), alphabet.charAt(Math.abs(edit / 7) % alphabet.length()));
        }
        try {
            Mesh mesh = read(text.toString());
            assertThat(Triangles.area(mesh)).isFinite();
            assertThat(Triangles.floats(mesh, VertexBuffer.Type.Normal)).doesNotContain(Float.NaN);
        } catch (BadFileException e) {
            assertThat(e.getMessage()).isNotBlank();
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
            assertThat(read(text).getVertexCount()).as("%s", file).isEqualTo(corners);
        }
    }
}

package dev.keel.gameplay.internal.meshes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.gameplay.internal.gltf.Gltf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundMeshReaderTest {
    private static final String NAME = "robot.mesh_bind.json";
    private static final String TRIANGLE = """
            { "vertex_buffer": [{ "nz": 1 }, { "px": 2, "nz": 1, "u": 1 }, { "py": 3, "nz": 1, "v": 1 }],
              "index_buffer": [0, 1, 2],
              "bind": [{ "index0": 3, "weight0": 1, "index1": 5, "weight1": 3 }, { "index0": 1, "weight0": 1, "weight1": 1 }, {}] }
            """;

    @Test
    void bonesCountFromZeroAndWeightsSumToOne() {
        Gltf.Primitive mesh = Folder.with(NAME, TRIANGLE).pieces(NAME).get(0).primitive();

        assertThat(mesh.positions()).containsExactly(0, 0, 0, 2, 0, 0, 0, 3, 0);
        assertThat(mesh.uvs()).containsExactly(0, 0, 1, 0, 0, 1);
        assertThat(mesh.joints()).containsExactly(2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        assertThat(mesh.weights()).containsExactly(0.25f, 0.75f, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[0, 1, 2]|[0, 1, 3]|index_buffer[2]",
                "[0, 1, 2]|[0, 1]|three vertices for each triangle",
                ", {}]|]|2 entries for 3 vertices",
                "\"px\": 2|\"px\": true|vertex_buffer[1].px"
            })
    void aMistakeIsNamed(String right, String wrong, String words) {
        assertThat(Folder.with(NAME, TRIANGLE.replace(right, wrong)).onlyWarning(NAME))
                .startsWith(NAME)
                .contains(words);
    }
}

package dev.keel.render.internal.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.jme3.bounding.BoundingBox;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import org.joml.Vector3f;

class PrimitiveTest {
    @Property(seed = "1", tries = 30)
    void aBoxEnclosesItsVolume(
            @ForAll @FloatRange(min = 0.01f, max = 50) float x,
            @ForAll @FloatRange(min = 0.01f, max = 50) float y,
            @ForAll @FloatRange(min = 0.01f, max = 50) float z) {
        Mesh mesh = new Primitive.Cuboid(x, y, z).mesh();
        assertThat(volume(mesh)).isCloseTo(8.0 * x * y * z, withinPercentage(0.01));
        assertThat(((BoundingBox) mesh.getBound()).getExtent(null).toArray(null))
                .containsExactly(x, y, z);
    }

    @Property(seed = "2", tries = 30)
    void aCapsuleEnclosesItsVolumeAlongY(
            @ForAll @FloatRange(min = 0.01f, max = 5) float radius, @ForAll @FloatRange(max = 5) float halfHeight) {
        Mesh mesh = new Primitive.Pill(radius, halfHeight).mesh();
        assertThat(volume(mesh))
                .isCloseTo(Math.PI * radius * radius * (4.0 * radius / 3 + 2.0 * halfHeight), withinPercentage(3));
        assertThat(((BoundingBox) mesh.getBound()).getYExtent()).isCloseTo(radius + halfHeight, withinPercentage(0.01));
    }

    /** Comes out right only for a closed surface whose triangles all face outwards. */
    private static double volume(Mesh mesh) {
        float[] positions = Triangles.floats(mesh, VertexBuffer.Type.Position);
        List<Vector3f> areas = Triangles.areas(mesh);
        double volume = 0;
        for (int i = 0; i < areas.size(); i++) {
            int corner = 3 * mesh.getIndexBuffer().get(3 * i);
            volume += areas.get(i).dot(positions[corner], positions[corner + 1], positions[corner + 2]) / 3;
        }
        return volume;
    }
}

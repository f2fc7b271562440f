package dev.keel.render.internal.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.keel.gameplay.internal.gltf.Gltf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import org.joml.Vector3f;
import org.joml.Vector3fc;

class PrimitiveTest {
    @Property(seed = "1", tries = 30)
    void aBoxEnclosesItsVolume(
            @ForAll @FloatRange(min = 0.01f, max = 50) float x,
            @ForAll @FloatRange(min = 0.01f, max = 50) float y,
            @ForAll @FloatRange(min = 0.01f, max = 50) float z) {
        assertThat(volume(new Primitive.Cuboid(x, y, z))).isCloseTo(8.0 * x * y * z, withinPercentage(0.01));
    }

    @Property(seed = "2", tries = 30)
    void aCapsuleEnclosesItsVolume(
            @ForAll @FloatRange(min = 0.01f, max = 5) float radius, @ForAll @FloatRange(max = 5) float halfHeight) {
        assertThat(volume(new Primitive.Pill(radius, halfHeight)))
                .isCloseTo(Math.PI * radius * radius * (4.0 * radius / 3 + 2.0 * halfHeight), withinPercentage(3));
    }

    @Property(seed = "3", tries = 30)
    void theHullOfAGridOfPointsIsItsBoxInWhateverOrderTheyCome(@ForAll long seed) {
        List<Vector3fc> points = new ArrayList<>();
        for (int i = 0; i < 128; i++) {
            points.add(new Vector3f(i % 4, i / 4 % 4 * 2, i / 16 % 4).rotateY((int) (seed % 7)));
        }
        Collections.shuffle(points, new Random(seed));
        assertThat(volume(new Hull(points))).isCloseTo(3 * 6 * 3, withinPercentage(0.01));
    }

    @Example
    void theHullOfManyPointsOnABallIsSimplified() {
        Random random = new Random(4);
        List<Vector3fc> points = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            points.add(new Vector3f()
                    .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize());
        }
        assertThat(new Hull(points).mesh().triangles()).hasSize(3 * (2 * 256 - 4));
        assertThat(volume(new Hull(points))).isCloseTo(4 * Math.PI / 3, withinPercentage(5));
    }

    /** Comes out right only for a closed surface whose triangles all face outwards. */
    private static double volume(Primitive shape) {
        Gltf.Primitive mesh = shape.mesh();
        double volume = 0;
        for (int i = 0; i < mesh.triangles().length; i += 3) {
            volume += corner(mesh, i).dot(corner(mesh, i + 1).cross(corner(mesh, i + 2))) / 6;
        }
        return volume;
    }

    private static Vector3f corner(Gltf.Primitive mesh, int corner) {
        int first = 3 * mesh.triangles()[corner];
        return new Vector3f(mesh.positions()[first], mesh.positions()[first + 1], mesh.positions()[first + 2]);
    }
}

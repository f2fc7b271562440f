package dev.keel.gameplay.internal.meshes;

import dev.keel.gameplay.internal.gltf.Gltf;
import earcut4j.Earcut;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Collects polygons of any size, concave ones too, as the triangles of a mesh. */
public final class MeshBuilder {
    private final Floats positions = new Floats();
    private final Floats normals = new Floats();
    private final Floats uvs = new Floats();
    private final IntStream.Builder indices = IntStream.builder();

    /** A corner with no usable normal takes that of its polygon. Texture coordinates start at a picture's bottom left. */
    public record Corner(Vector3fc position, @Nullable Vector3fc normal, Vector2fc uv) {}

    /** Adds a polygon whose corners run anticlockwise as seen from its front. One with no area adds nothing. */
    public void add(List<Corner> polygon) {
        Vector3f facing = facing(polygon);
        if (!facing.isFinite()) {
            return;
        }
        int first = positions.size / 3;
        for (Corner corner : polygon) {
            Vector3f normal = corner.normal() == null ? facing : corner.normal().normalize(new Vector3f());
            addVertex(corner.position(), normal.isFinite() ? normal : facing, corner.uv());
        }
        for (int corner : triangulate(polygon, facing)) {
            indices.add(first + corner);
        }
    }

    /** Adds a vertex for triangles to share. Vertices are numbered from 0 in the order added. */
    public void addVertex(Vector3fc position, Vector3fc normal, Vector2fc uv) {
        positions.add(position);
        normals.add(normal);
        uvs.add(uv.x());
        uvs.add(1 - uv.y());
    }

    public void addTriangle(int first, int second, int third) {
        indices.add(first).add(second).add(third);
    }

    public boolean isEmpty() {
        return positions.size == 0;
    }

    /** Ends the building. */
    public Gltf.Primitive build() {
        return new Gltf.Primitive(
                positions.toArray(),
                normals.toArray(),
                null,
                uvs.toArray(),
                null,
                null,
                null,
                indices.build().toArray());
    }

    /** The direction of the summed areas of a fan, which is right even where single corners turn the other way. */
    private static Vector3f facing(List<Corner> polygon) {
        Vector3fc origin = polygon.get(0).position();
        Vector3d sum = new Vector3d();
        for (int i = 2; i < polygon.size(); i++) {
            Vector3d from = new Vector3d(polygon.get(i - 1).position()).sub(origin);
            sum.add(from.cross(new Vector3d(polygon.get(i).position()).sub(origin)));
        }
        return sum.normalize().get(new Vector3f());
    }

    private static List<Integer> triangulate(List<Corner> polygon, Vector3fc facing) {
        if (polygon.size() == 3) {
            return List.of(0, 1, 2);
        }
        // Earcut's triangles always run anticlockwise, so the polygon is flattened as seen from its front.
        int depth = facing.maxComponent();
        boolean fromBehind = facing.get(depth) < 0;
        int right = (depth + (fromBehind ? 2 : 1)) % 3;
        int up = (depth + (fromBehind ? 1 : 2)) % 3;
        double[] flat = new double[2 * polygon.size()];
        for (int i = 0; i < polygon.size(); i++) {
            flat[2 * i] = polygon.get(i).position().get(right);
            flat[2 * i + 1] = polygon.get(i).position().get(up);
        }
        return Earcut.earcut(flat);
    }

    private static final class Floats {
        private float[] values = new float[64];
        private int size;

        void add(float value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size);
            }
            values[size++] = value;
        }

        void add(Vector3fc vector) {
            add(vector.x());
            add(vector.y());
            add(vector.z());
        }

        float[] toArray() {
            return Arrays.copyOf(values, size);
        }
    }
}

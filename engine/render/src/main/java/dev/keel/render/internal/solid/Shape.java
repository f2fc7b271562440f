package dev.keel.render.internal.solid;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import dev.keel.gameplay.internal.gltf.Gltf;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.GeometryUtils;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Triangles as the graphics card takes them. It can be made on any thread, and is uploaded when first drawn. */
final class Shape {
    /** The height of a texture that every OpenGL 3.2 allows. */
    static final int MOST_JOINTS = 1024;

    final Mesh mesh = new Mesh();
    final boolean colored;

    /** A ball around it: the centre, and the radius. */
    final Vector4f bounds;

    /** Takes the cube from -1 to 1 to a box around it. */
    final Matrix4fc box;

    /** For each joint, a ball around the vertices that it moves; null if it moves none. Empty without joints. */
    private final @Nullable Vector4f[] jointBounds;

    /** How many batches draw it. */
    int users;

    Shape(Gltf.Primitive source) {
        Gltf.Primitive data = lacksNormals(source) ? faceted(source) : source;
        float[] positions = data.positions();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, data.normals());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, data.triangles());
        float[] uvs = data.uvs();
        if (uvs != null) {
            // Textures start at a picture's bottom.
            float[] upright = uvs.clone();
            for (int v = 1; v < uvs.length; v += 2) {
                upright[v] = 1 - uvs[v];
            }
            mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, upright);
        }
        colored = data.colors() != null;
        if (colored) {
            mesh.setBuffer(VertexBuffer.Type.Color, 4, data.colors());
        }
        Box whole = new Box();
        IntStream.range(0, positions.length / 3).forEach(vertex -> whole.add(positions, vertex));
        bounds = whole.ball();
        box = new Matrix4f()
                .translation(bounds.x, bounds.y, bounds.z)
                .scale(whole.most.sub(whole.least, new Vector3f()).mul(0.5f));
        int[] joints = data.joints();
        float[] weights = data.weights();
        jointBounds = joints == null || weights == null ? new Vector4f[0] : bind(positions, joints, weights);
    }

    private @Nullable Vector4f[] bind(float[] positions, int[] joints, float[] weights) {
        Box[] boxes =
                new Box[Math.min(MOST_JOINTS - 1, Arrays.stream(joints).max().orElse(0)) + 1];
        Arrays.setAll(boxes, unused -> new Box());
        float[] indices = new float[joints.length];
        for (int i = 0; i < joints.length; i++) {
            int joint = Math.min(joints[i], boxes.length - 1);
            indices[i] = joint;
            if (weights[i] > 0) {
                boxes[joint].add(positions, i / 4);
            }
        }
        mesh.setBuffer(VertexBuffer.Type.BoneIndex, 4, indices);
        mesh.setBuffer(VertexBuffer.Type.BoneWeight, 4, weights);
        return Arrays.stream(boxes)
                .map(box -> box.least.isFinite() ? box.ball() : null)
                .toArray(Vector4f[]::new);
    }

    /** How many times its direction a ray goes to the nearest triangle, from either side; negative if it meets none. */
    float distance(Vector3fc origin, Vector3fc direction) {
        FloatBuffer positions = mesh.getFloatBuffer(VertexBuffer.Type.Position);
        IndexBuffer corners = mesh.getIndexBuffer();
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        float nearest = -1;
        for (int i = 0; i < corners.size(); i += 3) {
            a.set(3 * corners.get(i), positions);
            b.set(3 * corners.get(i + 1), positions);
            c.set(3 * corners.get(i + 2), positions);
            float at = Intersectionf.intersectRayTriangle(origin, direction, a, b, c, Float.MIN_NORMAL);
            if (at >= 0 && (nearest < 0 || at < nearest)) {
                nearest = at;
            }
        }
        return nearest;
    }

    boolean isEmpty() {
        return mesh.getTriangleCount() == 0;
    }

    /** How many matrices bend it. */
    int joints() {
        return jointBounds.length;
    }

    /** As {@link #bounds}, while it is bent. A joint past the last matrix follows that one. */
    Vector4f boundsUnder(Matrix4fc[] joints) {
        Box whole = new Box();
        Vector4f moved = new Vector4f();
        for (int joint = 0; joint < jointBounds.length; joint++) {
            Vector4f ball = jointBounds[joint];
            if (ball != null) {
                move(ball, joints[Math.min(joint, joints.length - 1)], moved);
                whole.add(moved.x - moved.w, moved.y - moved.w, moved.z - moved.w);
                whole.add(moved.x + moved.w, moved.y + moved.w, moved.z + moved.w);
            }
        }
        return whole.ball();
    }

    /** A ball around what a matrix makes of one, even if it shears. */
    static void move(Vector4f ball, Matrix4fc m, Vector4f dest) {
        float xy = Math.abs(m.m00() * m.m10() + m.m01() * m.m11() + m.m02() * m.m12());
        float yz = Math.abs(m.m10() * m.m20() + m.m11() * m.m21() + m.m12() * m.m22());
        float zx = Math.abs(m.m20() * m.m00() + m.m21() * m.m01() + m.m22() * m.m02());
        float x = Vector3f.lengthSquared(m.m00(), m.m01(), m.m02()) + xy + zx;
        float y = Vector3f.lengthSquared(m.m10(), m.m11(), m.m12()) + xy + yz;
        float z = Vector3f.lengthSquared(m.m20(), m.m21(), m.m22()) + yz + zx;
        float radius = ball.w * (float) Math.sqrt(Math.max(x, Math.max(y, z)));
        m.transformAffine(ball.x, ball.y, ball.z, 1, dest).w = radius;
    }

    private static boolean lacksNormals(Gltf.Primitive source) {
        return IntStream.range(0, source.positions().length / 3).anyMatch(vertex -> normalOf(source, vertex) == null);
    }

    /** Null if it has none, or one with no length, as exporters leave at times. */
    private static @Nullable Vector3f normalOf(Gltf.Primitive source, int vertex) {
        float[] normals = source.normals();
        Vector3f normal = normals == null ? null : point(normals, 3 * vertex);
        return normal != null && normal.lengthSquared() > 1e-12f ? normal : null;
    }

    /** Gives each triangle vertices of its own. Those without a normal face as it does. */
    private static Gltf.Primitive faceted(Gltf.Primitive source) {
        int[] corners = source.triangles();
        float[] positions = spread(source.positions(), 3, corners);
        float[] normals = new float[positions.length];
        Vector3f normal = new Vector3f();
        for (int i = 0; i < positions.length; i += 9) {
            GeometryUtils.normal(point(positions, i), point(positions, i + 3), point(positions, i + 6), normal);
            for (int corner = i / 3; corner < i / 3 + 3; corner++) {
                Vector3f own = Objects.requireNonNullElse(normalOf(source, corners[corner]), normal);
                System.arraycopy(new float[] {own.x, own.y, own.z}, 0, normals, 3 * corner, 3);
            }
        }
        float[] uvs = source.uvs();
        float[] colors = source.colors();
        int[] joints = source.joints();
        float[] weights = source.weights();
        return new Gltf.Primitive(
                positions,
                normals,
                null,
                uvs == null ? null : spread(uvs, 2, corners),
                colors == null ? null : spread(colors, 4, corners),
                joints == null
                        ? null
                        : IntStream.range(0, 4 * corners.length)
                                .map(i -> joints[4 * corners[i / 4] + i % 4])
                                .toArray(),
                weights == null ? null : spread(weights, 4, corners),
                IntStream.range(0, corners.length).toArray());
    }

    private static Vector3f point(float[] positions, int first) {
        return new Vector3f(positions[first], positions[first + 1], positions[first + 2]);
    }

    private static float[] spread(float[] values, int width, int[] corners) {
        float[] spread = new float[width * corners.length];
        for (int i = 0; i < corners.length; i++) {
            System.arraycopy(values, width * corners[i], spread, width * i, width);
        }
        return spread;
    }

    private static final class Box {
        final Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        final Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);

        void add(float[] positions, int vertex) {
            add(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
        }

        void add(float x, float y, float z) {
            least.set(Math.min(least.x, x), Math.min(least.y, y), Math.min(least.z, z));
            most.set(Math.max(most.x, x), Math.max(most.y, y), Math.max(most.z, z));
        }

        Vector4f ball() {
            return new Vector4f(least.lerp(most, 0.5f, new Vector3f()), least.distance(most) / 2);
        }
    }
}

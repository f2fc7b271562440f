package dev.keel.render.internal.solid;

import com.jme3.math.Triangle;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Looks inside a mesh. */
final class Triangles {
    private Triangles() {}

    /** One vector for each triangle: out of its front, and as long as its area. */
    static List<Vector3f> areas(Mesh mesh) {
        return IntStream.range(0, mesh.getTriangleCount())
                .mapToObj(index -> {
                    Triangle triangle = new Triangle();
                    mesh.getTriangle(index, triangle);
                    var cross = triangle.get2()
                            .subtract(triangle.get1())
                            .cross(triangle.get3().subtract(triangle.get1()));
                    return new Vector3f(cross.x, cross.y, cross.z).div(2);
                })
                .toList();
    }

    static double area(Mesh mesh) {
        return areas(mesh).stream().mapToDouble(Vector3f::length).sum();
    }

    static float[] floats(Mesh mesh, VertexBuffer.Type type) {
        return BufferUtils.getFloatArray(mesh.getFloatBuffer(type));
    }
}

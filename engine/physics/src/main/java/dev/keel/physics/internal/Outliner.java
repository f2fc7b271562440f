package dev.keel.physics.internal;

import com.github.stephengold.joltjni.ConvexHullShape;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.Vec3;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws solids as lines, at the sizes that Jolt has. */
final class Outliner {
    private static final int SEGMENTS = 32;

    private final JoltShapes shapes;
    private final Matrix4f placing = new Matrix4f();
    private float[] ends = new float[72];
    private int size;

    Outliner(JoltShapes shapes) {
        this.shapes = shapes;
    }

    float[] outline(List<Solid> solids) {
        for (Solid solid : solids) {
            Vec3 at = solid.pose.position;
            Quat turn = solid.pose.rotation;
            placing.translationRotate(
                    at.getX(), at.getY(), at.getZ(), turn.getX(), turn.getY(), turn.getZ(), turn.getW());
            add(solid.form);
        }
        return Arrays.copyOf(ends, size);
    }

    private void add(Form form) {
        if (form instanceof Form.Cuboid box) {
            placing.scale(box.x(), box.y(), box.flat() ? 0 : box.z());
            cube();
        } else if (form instanceof Form.Ball ball) {
            capsule(ball.radius(), 0, ball.flat());
        } else if (form instanceof Form.Pill pill) {
            capsule(pill.radius(), pill.halfHeight(), pill.flat());
        } else if (form instanceof Form.Hull hull) {
            placing.scale(1, 1, hull.flat() ? 0 : 1);
            hull((ConvexHullShape) shapes.shapeOf(hull).getPtr());
        } else if (form instanceof Form.ScaledSurface scaled) {
            placing.scale(scaled.scale());
            triangles(scaled.surface().mesh());
        }
    }

    private void cube() {
        for (int axis = 0; axis < 3; axis++) {
            for (int edge = 0; edge < 4; edge++) {
                Vector3f end = new Vector3f(1)
                        .setComponent((axis + 1) % 3, 1 - 2 * (edge & 1))
                        .setComponent((axis + 2) % 3, 1 - (edge & 2));
                line(end, new Vector3f(end).setComponent(axis, -1));
            }
        }
    }

    private void capsule(float radius, float halfHeight, boolean flat) {
        for (int i = 0; i < SEGMENTS; i++) {
            Vector3f from = onCircle(radius, i);
            Vector3f to = onCircle(radius, i + 1);
            float lift = i < SEGMENTS / 2 ? halfHeight : -halfHeight;
            line(new Vector3f(from.x, from.y + lift, 0), new Vector3f(to.x, to.y + lift, 0));
            if (!flat) {
                line(new Vector3f(0, from.y + lift, from.x), new Vector3f(0, to.y + lift, to.x));
                line(new Vector3f(from.x, halfHeight, from.y), new Vector3f(to.x, halfHeight, to.y));
                line(new Vector3f(from.x, -halfHeight, from.y), new Vector3f(to.x, -halfHeight, to.y));
            }
            if (i % (SEGMENTS / (flat ? 2 : 4)) == 0) {
                line(new Vector3f(from.x, halfHeight, from.y), new Vector3f(from.x, -halfHeight, from.y));
            }
        }
    }

    private static Vector3f onCircle(float radius, int segment) {
        return new Vector3f(radius, 0, 0).rotateZ((float) (2 * Math.PI * segment / SEGMENTS));
    }

    private void hull(ConvexHullShape hull) {
        placing.translate(Vectors.fromJolt(hull.getCenterOfMass()));
        for (int face = 0; face < hull.getNumFaces(); face++) {
            int[] corners = new int[hull.getNumVerticesInFace(face)];
            hull.getFaceVertices(face, corners);
            for (int i = 0; i < corners.length; i++) {
                int next = corners[(i + 1) % corners.length];
                // The neighbouring face has the same edge the other way round.
                if (corners[i] < next) {
                    line(Vectors.fromJolt(hull.getPoint(corners[i])), Vectors.fromJolt(hull.getPoint(next)));
                }
            }
        }
    }

    private void triangles(CheckedMesh mesh) {
        for (int i = 0; i < mesh.triangles.length; i++) {
            int next = i % 3 == 2 ? i - 2 : i + 1;
            line(mesh.point(mesh.triangles[i], new Vector3f()), mesh.point(mesh.triangles[next], new Vector3f()));
        }
    }

    private void line(Vector3f from, Vector3f to) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, 2 * size);
        }
        for (Vector3f end : List.of(from, to)) {
            placing.transformPosition(end);
            ends[size++] = end.x;
            ends[size++] = end.y;
            ends[size++] = end.z;
        }
    }
}

package dev.keel.render.internal.solid;

import dev.keel.gameplay.internal.gltf.Gltf;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The smallest form without hollows that holds some points. It has no triangles if they lie in one plane. */
record Hull(List<Vector3fc> points) implements Primitive {
    /** As a collider has. */
    private static final int MOST_CORNERS = 256;

    /** How far outside a point may be left, as a part of the hull's size. */
    private static final double TOLERANCE = 1e-5;

    private record Face(List<Vector3fc> corners, Vector3d normal) {
        static Face of(Vector3fc a, Vector3fc b, Vector3fc c) {
            return new Face(List.of(a, b, c), between(a, b).cross(between(a, c)).normalize());
        }

        double height(Vector3fc point) {
            return normal.dot(between(corners.get(0), point));
        }
    }

    private record Edge(Vector3fc from, Vector3fc to) {}

    @Override
    public Gltf.Primitive mesh() {
        boolean usable = !points.isEmpty() && points.stream().allMatch(Vector3fc::isFinite);
        List<Face> faces = usable ? faces() : List.of();
        return new Facets(faces.stream().flatMap(face -> face.corners.stream()).toList()).mesh();
    }

    /** Starts from both sides of one large triangle, and grows the oldest face to the point that is highest over it. */
    private List<Face> faces() {
        Vector3fc a = highest(points.get(0)::distanceSquared);
        Vector3fc b = highest(a::distanceSquared);
        Vector3fc c = highest(point -> between(a, b).cross(between(a, point)).lengthSquared());
        List<Face> faces = new ArrayList<>(List.of(Face.of(a, b, c), Face.of(a, c, b)));
        double slack = TOLERANCE * a.distance(b);
        int corners = 3;
        for (int next = 0; next < faces.size() && corners < MOST_CORNERS; ) {
            Vector3fc peak = highest(faces.get(next)::height);
            if (faces.get(next).height(peak) > slack) {
                grow(faces, peak, slack);
                corners++;
            } else {
                next++;
            }
        }
        return corners > 3 ? faces : List.of();
    }

    private static void grow(List<Face> faces, Vector3fc peak, double slack) {
        List<Face> covered =
                faces.stream().filter(face -> face.height(peak) > slack).toList();
        Set<Edge> rim = new LinkedHashSet<>();
        for (Face face : covered) {
            for (int i = 0; i < 3; i++) {
                Edge edge = new Edge(face.corners.get(i), face.corners.get((i + 1) % 3));
                if (!rim.remove(new Edge(edge.to, edge.from))) {
                    rim.add(edge);
                }
            }
        }
        faces.removeAll(covered);
        rim.forEach(edge -> faces.add(Face.of(edge.from, edge.to, peak)));
    }

    private Vector3fc highest(ToDoubleFunction<Vector3fc> height) {
        return points.stream().max(Comparator.comparingDouble(height)).orElseThrow();
    }

    private static Vector3d between(Vector3fc from, Vector3fc to) {
        return new Vector3d(to).sub(from);
    }
}

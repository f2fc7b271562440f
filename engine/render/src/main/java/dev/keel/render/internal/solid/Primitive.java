package dev.keel.render.internal.solid;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshBuilder;
import dev.keel.gameplay.internal.meshes.MeshBuilder.Corner;
import dev.keel.physics.Box;
import dev.keel.physics.Capsule;
import dev.keel.physics.ConvexHull;
import dev.keel.physics.Geometry;
import dev.keel.physics.Sphere;
import dev.keel.physics.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.GeometryUtils;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The size of a primitive shape as a value, so that equal shapes share a mesh and an edited one is noticed. */
sealed interface Primitive permits Primitive.Cuboid, Primitive.Pill, Primitive.Facets, Primitive.Torn, Hull {
    Gltf.Primitive mesh();

    static Primitive of(Geometry geometry) {
        if (geometry instanceof Box box) {
            return new Cuboid(box.halfExtents.x, box.halfExtents.y, box.halfExtents.z);
        }
        if (geometry instanceof Capsule capsule) {
            return new Pill(capsule.radius, capsule.halfHeight);
        }
        if (geometry instanceof ConvexHull hull) {
            return new Hull(hull.points.stream().<Vector3fc>map(Vector3f::new).toList());
        }
        if (geometry instanceof TriangleMesh mesh) {
            boolean valid = mesh.triangles.length % 3 == 0
                    && Arrays.stream(mesh.triangles).allMatch(corner -> corner >= 0 && corner < mesh.points.size());
            return valid ? Facets.of(mesh) : new Torn();
        }
        return new Pill(((Sphere) geometry).radius, 0);
    }

    /** The shape that, scaled by {@code dest}, differs from this only in its texture coordinates. */
    default Primitive unit(Vector3f dest) {
        dest.set(1);
        return this;
    }

    /** Whether having no triangles is a mistake, as it is not for a box that has shrunk to nothing. */
    default boolean needsTriangles() {
        return this instanceof Torn
                || (this instanceof Hull hull && !hull.points().isEmpty());
    }

    /** Triangles that name points which are not there. */
    record Torn() implements Primitive {
        @Override
        public Gltf.Primitive mesh() {
            return new MeshBuilder().build();
        }
    }

    /** Flat triangles, of three corners each. A texture is laid on in metres, along the axis that each faces most. */
    record Facets(List<Vector3fc> corners) implements Primitive {
        static Facets of(TriangleMesh mesh) {
            return new Facets(Arrays.stream(mesh.triangles)
                    .<Vector3fc>mapToObj(corner -> new Vector3f(mesh.points.get(corner)))
                    .toList());
        }

        @Override
        public Gltf.Primitive mesh() {
            MeshBuilder mesh = new MeshBuilder();
            Vector3f normal = new Vector3f();
            for (int i = 0; i < corners.size(); i += 3) {
                GeometryUtils.normal(corners.get(i), corners.get(i + 1), corners.get(i + 2), normal);
                int axis = normal.maxComponent();
                mesh.add(corners.subList(i, i + 3).stream()
                        .map(at -> new Corner(
                                at, null, new Vector2f(at.get(axis == 0 ? 2 : 0), at.get(axis == 1 ? 2 : 1))))
                        .toList());
            }
            return mesh.build();
        }
    }

    /** Texture coordinates are in metres, so that a texture keeps its proportions on a box of any size. */
    record Cuboid(float halfX, float halfY, float halfZ) implements Primitive {
        @Override
        public Gltf.Primitive mesh() {
            MeshBuilder mesh = new MeshBuilder();
            for (int side = -1; side <= 1; side += 2) {
                mesh.add(face(new Vector3f(side, 0, 0), new Vector3f(0, 1, 0)));
                mesh.add(face(new Vector3f(0, side, 0), new Vector3f(0, 0, -side)));
                mesh.add(face(new Vector3f(0, 0, side), new Vector3f(0, 1, 0)));
            }
            return mesh.build();
        }

        @Override
        public Primitive unit(Vector3f dest) {
            dest.set(halfX, halfY, halfZ).absolute();
            return new Cuboid(1, 1, 1);
        }

        private List<Corner> face(Vector3fc normal, Vector3fc up) {
            Vector3f half = new Vector3f(halfX, halfY, halfZ).absolute();
            Vector3f right = up.cross(normal, new Vector3f());
            float width = 2 * Math.abs(half.dot(right));
            float height = 2 * Math.abs(half.dot(up));
            List<Corner> corners = new ArrayList<>();
            for (int[] corner : new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
                Vector3f position =
                        new Vector3f(normal).fma(2 * corner[0] - 1, right).fma(2 * corner[1] - 1, up);
                corners.add(
                        new Corner(position.mul(half), normal, new Vector2f(corner[0] * width, corner[1] * height)));
            }
            return corners;
        }
    }

    /** A sphere pulled apart along Y. A texture goes once around it and once from pole to pole. */
    record Pill(float radius, float halfHeight) implements Primitive {
        private static final int SEGMENTS = 32;
        private static final int BANDS_PER_CAP = 8;

        @Override
        public Gltf.Primitive mesh() {
            MeshBuilder mesh = new MeshBuilder();
            for (int ring = 0; ring < 2 * (BANDS_PER_CAP + 1); ring++) {
                for (int segment = 0; segment <= SEGMENTS; segment++) {
                    addVertex(mesh, ring, segment);
                    if (ring > 0 && segment > 0) {
                        int here = ring * (SEGMENTS + 1) + segment;
                        int below = here - (SEGMENTS + 1);
                        mesh.addTriangle(below - 1, below, here);
                        mesh.addTriangle(below - 1, here, here - 1);
                    }
                }
            }
            return mesh.build();
        }

        @Override
        public Primitive unit(Vector3f dest) {
            dest.set(Math.abs(radius));
            return new Pill(1, halfHeight / Math.abs(radius));
        }

        /** Rings run from the bottom pole to the top one; the equator is there twice, once for each cap. */
        private void addVertex(MeshBuilder mesh, int ring, int segment) {
            boolean top = ring > BANDS_PER_CAP;
            double latitude = Math.PI / 2 * (ring - BANDS_PER_CAP - (top ? 1 : 0)) / BANDS_PER_CAP;
            double longitude = 2 * Math.PI * segment / SEGMENTS;
            Vector3f normal = new Vector3f()
                    .set(
                            -Math.cos(latitude) * Math.sin(longitude),
                            Math.sin(latitude),
                            -Math.cos(latitude) * Math.cos(longitude));
            float shift = top ? halfHeight : -halfHeight;
            double v = 0.5 + (latitude * radius + shift) / (Math.PI * radius + 2 * halfHeight);
            mesh.addVertex(
                    normal.mul(radius, new Vector3f()).add(0, shift, 0),
                    normal,
                    new Vector2f((float) segment / SEGMENTS, (float) v));
        }
    }
}

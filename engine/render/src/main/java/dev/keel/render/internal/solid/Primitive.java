package dev.keel.render.internal.solid;

import com.jme3.scene.Mesh;
import dev.keel.physics.Box;
import dev.keel.physics.Capsule;
import dev.keel.physics.Geometry;
import dev.keel.physics.Sphere;
import dev.keel.render.internal.solid.MeshBuilder.Corner;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The size of a primitive shape as a value, so that equal shapes share a mesh and an edited one is noticed. */
sealed interface Primitive {
    Mesh mesh();

    static Primitive of(Geometry geometry) {
        if (geometry instanceof Box box) {
            return new Cuboid(box.halfExtents.x, box.halfExtents.y, box.halfExtents.z);
        }
        if (geometry instanceof Capsule capsule) {
            return new Pill(capsule.radius, capsule.halfHeight);
        }
        return new Pill(((Sphere) geometry).radius, 0);
    }

    /** Texture coordinates are in metres, so that a texture keeps its proportions on a box of any size. */
    record Cuboid(float halfX, float halfY, float halfZ) implements Primitive {
        @Override
        public Mesh mesh() {
            MeshBuilder mesh = new MeshBuilder();
            for (int side = -1; side <= 1; side += 2) {
                mesh.add(face(new Vector3f(side, 0, 0), new Vector3f(0, 1, 0)));
                mesh.add(face(new Vector3f(0, side, 0), new Vector3f(0, 0, -side)));
                mesh.add(face(new Vector3f(0, 0, side), new Vector3f(0, 1, 0)));
            }
            return mesh.build();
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
        private static final int SEGMENTS = 24;
        private static final int BANDS_PER_CAP = 7;

        @Override
        public Mesh mesh() {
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

package dev.keel.physics.internal;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One piece of a body, with its scale applied and its sizes checked. Holds no native memory. */
public final class Solid {
    /** Jolt tells which face an edge belongs to only if edges are rounded. Its default, 5 cm, would show. */
    private static final float EDGE_RADIUS = 0.0005f;

    /** Jolt is much faster while two bodies overlap by less than their rounding. */
    private static final float DYNAMIC_EDGE_RADIUS = 0.02f;

    private static final float MIN_MESH_SCALE = 1e-6f;

    final String path;
    final Pose pose;
    final Form form;

    private Solid(String path, Pose pose, Form form) {
        this.path = path;
        this.pose = pose;
        this.form = form;
    }

    /**
     * Where a geometry goes, and so how to make its solid.
     *
     * @param path names the geometry in errors
     * @param scale turns its sizes into metres
     * @param flat whether only X and Y count. It is then made so deep that nothing is ever pushed out along Z.
     */
    public record Setting(String path, Pose pose, Vector3fc scale, boolean flat, boolean dynamic) {
        public Solid box(Vector3fc halfExtents) {
            String member = path + ".halfExtents";
            float x = Limits.scaledSize(member, halfExtents.x(), scale.x());
            float y = Limits.scaledSize(member, halfExtents.y(), scale.y());
            float z = flat ? 2 * (x + y) : Limits.scaledSize(member, halfExtents.z(), scale.z());
            float edgeRadius = Math.min(edgeRadius(), Math.min(x, Math.min(y, z)) / 10);
            return new Solid(path, pose, new Form.Cuboid(x, y, z, edgeRadius, flat));
        }

        public Solid sphere(float radius) {
            Vector3f factors = scale.absolute(new Vector3f());
            float mean = flat ? (factors.x + factors.y) / 2 : (factors.x + factors.y + factors.z) / 3;
            return new Solid(path, pose, new Form.Ball(Limits.scaledSize(path + ".radius", radius, mean), flat));
        }

        /** A capsule along Y. With no straight part it is a ball. */
        public Solid capsule(float radius, float halfHeight) {
            Vector3f factors = scale.absolute(new Vector3f());
            float across = flat ? factors.x : (factors.x + factors.z) / 2;
            float scaledRadius = Limits.scaledSize(path + ".radius", radius, across);
            return new Solid(path, pose, new Form.Pill(scaledRadius, straightPart(path, halfHeight, factors.y), flat));
        }

        public Solid hull(CheckedMesh mesh) {
            checkReach(mesh);
            return new Solid(path, pose, new Form.Hull(mesh, new Vector3f(scale), edgeRadius(), flat));
        }

        public Solid surface(CheckedMesh mesh) {
            checkReach(mesh);
            Vector3f factors = scale.absolute(new Vector3f());
            if (mesh.triangles.length == 0) {
                throw new RefusedValue(path + ".triangles", "there are no triangles", "give three points for each");
            } else if (factors.get(factors.minComponent()) < MIN_MESH_SCALE) {
                throw new RefusedValue(
                        path, "its scale leaves no surface", "use factors of " + MIN_MESH_SCALE + " or more");
            }
            return new Solid(path, pose, new Form.ScaledSurface(new Form.Surface(mesh), new Vector3f(scale)));
        }

        private void checkReach(CheckedMesh mesh) {
            for (int axis = 0; axis < 3; axis++) {
                Limits.scaledSize(path, Math.max(mesh.reach.get(axis), Float.MIN_VALUE), scale.get(axis));
            }
        }

        private float edgeRadius() {
            return dynamic ? DYNAMIC_EDGE_RADIUS : EDGE_RADIUS;
        }
    }

    static float straightPart(String path, float halfHeight, float scale) {
        return Limits.scaledSize(path + ".halfHeight", halfHeight == 0 ? Float.MIN_VALUE : halfHeight, scale);
    }
}

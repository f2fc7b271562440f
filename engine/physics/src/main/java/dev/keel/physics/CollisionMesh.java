package dev.keel.physics;

import dev.keel.physics.internal.CheckedMesh;
import org.jspecify.annotations.Nullable;

/**
 * The triangles of a mesh file: the asset behind the {@code file} of a {@link TriangleMesh} or a {@link ConvexHull}.
 * The gameplay module adds its loader. It keeps the arrays that it is given, which must not change afterwards.
 */
public final class CollisionMesh {
    /** Stands for a file that cannot be read. */
    public static final CollisionMesh EMPTY = new CollisionMesh(new float[0], new int[0]);

    private final float[] positions;
    private final int[] triangles;
    private volatile @Nullable CheckedMesh checked;

    /**
     * Makes a mesh.
     *
     * @param positions x, y and z of each point
     * @param triangles three points for each, counted from 0, anticlockwise as seen from its front
     */
    public CollisionMesh(float[] positions, int[] triangles) {
        this.positions = positions;
        this.triangles = triangles;
    }

    /** Checked once, however many bodies use it. */
    CheckedMesh checked(String path) {
        CheckedMesh mesh = checked;
        if (mesh == null) {
            mesh = new CheckedMesh(path, positions, path, triangles);
            checked = mesh;
        }
        return mesh;
    }
}

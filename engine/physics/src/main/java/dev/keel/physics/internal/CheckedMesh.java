package dev.keel.physics.internal;

import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Finite points, and triangles that name only those. Immutable, and equal to any other of the same numbers. */
public final class CheckedMesh {
    final float[] positions;
    final int[] triangles;

    /** How far the points reach from the origin along each axis. */
    final Vector3f reach = new Vector3f();

    private final int hash;

    /** Keeps the arrays. The two paths name them in errors. */
    public CheckedMesh(String pointsPath, float[] positions, String trianglesPath, int[] triangles) {
        int points = positions.length / 3;
        if (points == 0) {
            throw new RefusedValue(pointsPath, "there are no points", "give some, or the file of a mesh");
        } else if (triangles.length % 3 != 0) {
            throw new RefusedValue(
                    trianglesPath, triangles.length + " numbers are not whole triangles", "give three for each");
        } else if (Math.max(points / 3, triangles.length / 3) > Limits.MAX_TRIANGLES) {
            throw new RefusedValue(
                    trianglesPath,
                    "a shape has at most " + Limits.MAX_TRIANGLES + " triangles, and three times as many points",
                    "collide with a simpler mesh than the one that is drawn");
        }
        for (int i = 0; i < 3 * points; i++) {
            if (!Float.isFinite(positions[i])) {
                throw new RefusedValue(pointsPath, "point " + i / 3 + " holds " + positions[i], "give finite numbers");
            }
            reach.setComponent(i % 3, Math.max(reach.get(i % 3), Math.abs(positions[i])));
        }
        for (int point : triangles) {
            if (point < 0 || point >= points) {
                throw new RefusedValue(
                        trianglesPath, "there is no point " + point, "use numbers from 0 to " + (points - 1));
            }
        }
        this.positions = positions;
        this.triangles = triangles;
        hash = 31 * Arrays.hashCode(positions) + Arrays.hashCode(triangles);
    }

    int points() {
        return positions.length / 3;
    }

    Vector3f point(int index, Vector3f dest) {
        return dest.set(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CheckedMesh that
                && hash == that.hash
                && Arrays.equals(positions, that.positions)
                && Arrays.equals(triangles, that.triangles);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

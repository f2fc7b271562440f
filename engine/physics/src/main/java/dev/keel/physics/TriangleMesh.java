package dev.keel.physics;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A surface of any form, for static and kinematic bodies. It has no inside, and is solid only from the front. */
@Reflect
public final class TriangleMesh implements Geometry {
    /** A mesh file, in place of {@code points} and {@code triangles}. */
    public @Nullable Asset file;

    /** The corners. */
    public List<Vector3f> points = new ArrayList<>();

    /** Three of the points for each triangle, counted from 0, anticlockwise as seen from its front. */
    public int[] triangles = {};

    public TriangleMesh() {}

    /** The triangles of a mesh file. */
    public TriangleMesh(Asset file) {
        this.file = file;
    }

    /** Of these points, and three indexes into them for each triangle. */
    public TriangleMesh(List<Vector3f> points, int... triangles) {
        this.points.addAll(points);
        this.triangles = triangles.clone();
    }
}

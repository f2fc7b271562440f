package dev.keel.physics;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The smallest form without hollows that holds some points. Many points are simplified to 256. */
@Reflect
public final class ConvexHull implements Geometry {
    /** A mesh file whose points are used, in place of {@code points}. */
    public @Nullable Asset file;

    /** In any order. */
    public List<Vector3f> points = new ArrayList<>();

    public ConvexHull() {}

    /** Around the points of a mesh file. */
    public ConvexHull(Asset file) {
        this.file = file;
    }

    /** Around these points. */
    public ConvexHull(List<Vector3f> points) {
        this.points.addAll(points);
    }
}

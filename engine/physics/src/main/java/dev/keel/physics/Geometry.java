package dev.keel.physics;

import dev.keel.reflect.Internal;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** The form of a shape. Sizes are in the units of the scene. */
@Reflect
public sealed interface Geometry permits Box, Sphere, Capsule, ConvexHull, TriangleMesh {
    /** The mesh file that it is read from, if there is one. */
    @Internal
    static @Nullable Asset fileOf(@Nullable Geometry geometry) {
        return geometry instanceof TriangleMesh mesh
                ? mesh.file
                : geometry instanceof ConvexHull hull ? hull.file : null;
    }
}

package dev.keel.gameplay.visual;

import dev.keel.physics.Geometry;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import org.jspecify.annotations.Nullable;

/** One piece of a {@link Mesh}: a mesh file or a primitive shape, and its look. */
@Reflect
public final class SubMesh {
    /** A Wavefront OBJ file. */
    public @Nullable Asset file;

    /** A box, sphere or capsule, drawn when there is no file. */
    public @Nullable Geometry shape;

    /** A {@link Material} file. Without one the surface is plain and matt. */
    public @Nullable Asset material;

    /** Tints the material, in sRGB as a colour picker shows it. Opacity below 1 makes the piece see-through. */
    public Color color = new Color();

    /** Relative to the object. */
    public Transform transform = new Transform();
}

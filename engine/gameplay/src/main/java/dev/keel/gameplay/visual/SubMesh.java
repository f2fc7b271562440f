package dev.keel.gameplay.visual;

import dev.keel.physics.Geometry;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import org.jspecify.annotations.Nullable;

/** One piece of a {@link Mesh}: a mesh file or a primitive shape, and its look. */
@Reflect
public final class SubMesh {
    /** An OBJ or glTF file, or one of Piccolo's JSON meshes. */
    public @Nullable Asset file;

    /** Drawn when there is no file. */
    public @Nullable Geometry shape;

    /** A {@link Material} file. It takes the place of any that the mesh file has. */
    public @Nullable Asset material;

    /** Tints the material, in sRGB as a colour picker shows it. Opacity below 1 makes the piece see-through. */
    public Color color = new Color();

    /** Relative to the object. */
    public Transform transform = new Transform();

    /** Off, light passes through it. */
    public boolean castsShadows = true;
}

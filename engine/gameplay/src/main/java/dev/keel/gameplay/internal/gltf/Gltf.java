package dev.keel.gameplay.internal.gltf;

import dev.keel.ecs.World;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import dev.keel.scene.Assets;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code .gltf} or {@code .glb} file holds, in the file's own axes. Every number is finite and every index in
 * range. Arrays are shared, so do not change them.
 *
 * @param nodes parents before children
 * @param pieces what the file's scene shows
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk data, which is neither copied nor compared.
public record Gltf(List<Node> nodes, List<Piece> pieces, List<Animation> animations) {
    private static final Gltf EMPTY = new Gltf(List.of(), List.of(), List.of());

    /** Whether a file is named as glTF. */
    public static boolean isGltf(Asset file) {
        return file.endsWith(".gltf") || file.endsWith(".glb");
    }

    /** The world's assets, made able to load this class. */
    public static Assets assets(World world) {
        Assets assets = Assets.of(world);
        if (!assets.hasLoader(Gltf.class)) {
            assets.addLoader(Gltf.class, EMPTY, Gltf::read);
        }
        return assets;
    }

    /** The loader, for one that makes something else of the file. */
    public static Gltf read(AssetFile file) throws IOException {
        return new GltfReader(Container.open(file)).read();
    }

    /**
     * A place in the model, which may be a bone.
     *
     * @param parent -1 for none
     * @param local relative to the parent
     * @param rest relative to the whole model
     * @param isJoint whether a skin uses it
     */
    public record Node(String name, int parent, Transform local, Matrix4fc rest, boolean isJoint) {}

    /**
     * Triangles of one material, at a node. Nodes that show one mesh share its primitives.
     *
     * @param rest takes the primitive's vertices into the model's space, while nothing is animated
     * @param skin if it has one, its joints place the vertices and the node does not
     */
    public record Piece(
            int node,
            Matrix4fc rest,
            Primitive primitive,
            Material material,
            @Nullable Skin skin) {}

    /**
     * Each array but the last has the same number of vertices.
     *
     * @param positions x, y, z
     * @param normals x, y, z
     * @param tangents x, y, z and handedness
     * @param uvs u, v, where v is 0 at the top of a picture
     * @param colors linear r, g, b, a
     * @param joints four positions in the skin's joints
     * @param weights four, whose sum is 1
     * @param triangles three vertices each, anticlockwise
     */
    public record Primitive(
            float[] positions,
            float @Nullable [] normals,
            float @Nullable [] tangents,
            float @Nullable [] uvs,
            float @Nullable [] colors,
            int @Nullable [] joints,
            float @Nullable [] weights,
            int[] triangles) {}

    /**
     * The bones that bend a mesh.
     *
     * @param nodes all the file's
     * @param joints positions among those
     * @param inverseBinds for each joint, from the mesh's space to the joint's
     */
    public record Skin(List<Node> nodes, int[] joints, List<Matrix4fc> inverseBinds) {}

    /** Colours are linear, and each factor multiplies its texture. */
    public record Material(
            String name,
            Vector4fc baseColor,
            float metallic,
            float roughness,
            Vector3fc emissive,
            @Nullable Texture baseColorTexture,
            @Nullable Texture metallicRoughnessTexture,
            @Nullable Texture normalTexture,
            @Nullable Texture occlusionTexture,
            @Nullable Texture emissiveTexture,
            AlphaMode alphaMode,
            float alphaCutoff,
            boolean doubleSided,
            boolean unlit) {}

    /** What a material's opacity does. */
    public enum AlphaMode {
        OPAQUE,
        MASK,
        BLEND
    }

    /**
     * A picture: either a file of the project, which may be missing, or bytes from inside the glTF file.
     *
     * @param bytes PNG or JPEG
     * @param nearest whether it is magnified without smoothing
     */
    public record Texture(@Nullable Asset file, byte @Nullable [] bytes, Wrap wrapU, Wrap wrapV, boolean nearest) {}

    /** What lies beyond a picture's edge. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /** One named motion. */
    public record Animation(String name, List<Channel> channels) {}

    /**
     * The keys of one part of one node's transform.
     *
     * @param times in seconds, ascending; at least one
     * @param values one for each time, or if cubic three: the slope before, the value, and the slope after
     */
    public record Channel(int node, Target target, Interpolation interpolation, float[] times, float[] values) {}

    /** A part of a transform. A rotation is four numbers, and the others three. */
    public enum Target {
        TRANSLATION,
        ROTATION,
        SCALE
    }

    /** What happens between two keys. */
    public enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }
}

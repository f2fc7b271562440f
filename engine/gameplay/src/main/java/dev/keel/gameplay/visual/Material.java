package dev.keel.gameplay.visual;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** The content of a material file: how a surface takes light, in the metallic-roughness model. */
@Reflect
public final class Material {
    /** The surface's colour, in sRGB. It multiplies the texture. */
    public Color color = new Color();

    /** The surface's colour, in sRGB, and its opacity. */
    public @Nullable Asset baseColorTexture;

    /** Roughness in green and metalness in blue. It takes the place of the two numbers. */
    public @Nullable Asset metallicRoughnessTexture;

    /** Tangent-space normals, with green pointing up the picture. */
    public @Nullable Asset normalTexture;

    /** How much ambient light reaches each point, in red. */
    public @Nullable Asset occlusionTexture;

    /** Light that the surface gives off, in sRGB. */
    public @Nullable Asset emissiveTexture;

    /** 0 for paint, stone or plastic; 1 for bare metal. */
    @Range(min = 0, max = 1)
    public float metallic;

    /** From 0, polished, to 1, matt. */
    @Range(min = 0, max = 1)
    public float roughness = 0.7f;

    /** Light that the surface gives off, as linear intensities. It multiplies the emissive texture, if there is one. */
    public @Nullable Color emissive;

    /** What the texture's opacity does. */
    public Transparency transparency = Transparency.OPAQUE;

    /** Whether triangles are seen from behind too, as leaves and flags are. */
    public boolean doubleSided;

    /** Whether it shows its colour exactly, whatever the light, as a screen does. */
    public boolean unlit;

    /** Off, magnified textures keep square pixels. */
    public boolean smooth = true;

    /** How many times the textures repeat for each unit of a mesh's texture coordinates. */
    public float tiling = 1;

    /** A GLSL file that changes the surface, or moves its vertices. */
    public @Nullable Asset shader;

    /** The name of the component or singleton whose properties are the shader's uniforms. */
    public String parameters = "";
}

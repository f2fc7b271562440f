package dev.keel.render.internal.solid;

import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.shading.UserShader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A material as a frame draws it, whichever kind of file it came from. */
final class Look {
    private static final List<String> SAMPLERS =
            List.of("uBaseColorMap", "uFinishMap", "uNormalMap", "uOcclusionMap", "uEmissiveMap");
    private static final int BASE_COLOR = 0;
    private static final int FINISH = 1;
    private static final int NORMAL = 2;
    private static final int OCCLUSION = 3;
    private static final int EMISSIVE = 4;

    final Gltf.Material material;
    final @Nullable UserShader shader;

    /** The name of the type whose properties are the shader's uniforms. */
    final String parameters;

    private final List<@Nullable Texture> maps;
    private final float tiling;

    /** @param maps for each of {@link #mapsOf}, its texture, or null if it has none that can be used */
    Look(
            Gltf.Material material,
            List<@Nullable Texture> maps,
            float tiling,
            @Nullable UserShader shader,
            String parameters) {
        this.material = material;
        this.maps = maps;
        this.tiling = tiling;
        this.shader = shader;
        this.parameters = parameters;
    }

    /** The base colour's is the first. */
    static List<Gltf.@Nullable Texture> mapsOf(Gltf.Material material) {
        return Arrays.asList(
                material.baseColorTexture(),
                material.metallicRoughnessTexture(),
                material.normalTexture(),
                material.occlusionTexture(),
                material.emissiveTexture());
    }

    /** Shares a texture's pixels, and reads them as a material asks. */
    static Texture sampled(Texture pixels, Gltf.Texture how, int anisotropy) {
        Texture texture = new Texture2D(pixels.getImage());
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        texture.setMagFilter(how.nearest() ? Texture.MagFilter.Nearest : pixels.getMagFilter());
        texture.setWrap(Texture.WrapAxis.S, wrap(how.wrapU()));
        texture.setWrap(Texture.WrapAxis.T, wrap(how.wrapV()));
        texture.setAnisotropicFilter(how.nearest() ? 1 : anisotropy);
        return texture;
    }

    private static Texture.WrapMode wrap(Gltf.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Texture.WrapMode.Repeat;
            case CLAMP -> Texture.WrapMode.EdgeClamp;
            case MIRROR -> Texture.WrapMode.MirroredRepeat;
        };
    }

    boolean blends() {
        return material.alphaMode() == Gltf.AlphaMode.BLEND;
    }

    boolean cutsOut() {
        return material.alphaMode() == Gltf.AlphaMode.MASK;
    }

    /** Whether it is the same all over, whatever a mesh's coordinates. */
    boolean isEven() {
        return shader == null && maps.stream().allMatch(Objects::isNull);
    }

    boolean hasBaseColorMap() {
        return maps.get(BASE_COLOR) != null;
    }

    boolean hasMoreMaps(boolean detailed) {
        return maps.get(EMISSIVE) != null || (detailed && has(FINISH) + has(NORMAL) + has(OCCLUSION) > 0);
    }

    /** @param baseColor in place of its own map */
    void apply(Program program, @Nullable Texture baseColor) {
        program.set("uColor", material.baseColor());
        program.set("uFinish", material.roughness(), material.metallic());
        program.set("uEmissive", material.emissive());
        program.set("uCutoff", cutsOut() ? material.alphaCutoff() : 0);
        program.set("uUnlit", material.unlit());
        program.set("uBlends", blends());
        program.set("uTiling", tiling);
        program.set("uMaps", has(FINISH), has(NORMAL), has(OCCLUSION), has(EMISSIVE));
        for (int map = 0; map < maps.size(); map++) {
            program.setTexture(SAMPLERS.get(map), map == BASE_COLOR && baseColor != null ? baseColor : maps.get(map));
        }
    }

    private float has(int map) {
        return maps.get(map) == null ? 0 : 1;
    }
}

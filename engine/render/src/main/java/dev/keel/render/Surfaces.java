package dev.keel.render;

import com.jme3.material.Material;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.keel.scene.Asset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns material files into jMonkeyEngine materials. Each call makes a new one to tint; textures are shared. */
final class Surfaces {
    private static final dev.keel.gameplay.visual.Material PLAIN = new dev.keel.gameplay.visual.Material();
    private static final int MAGENTA = 0xFF00FF;
    private static final int CHARCOAL = 0x303030;

    private final AssetFiles files;
    private final Shaders shaders;
    private final Map<Asset, Material> materials = new HashMap<>();
    private final Map<Asset, Optional<Texture>> textures = new HashMap<>();
    private final Texture chequer = texture(new Picture(2, 2, new int[] {MAGENTA, CHARCOAL, CHARCOAL, MAGENTA}));

    Surfaces(AssetFiles files, Shaders shaders) {
        this.files = files;
        this.shaders = shaders;
        chequer.setMagFilter(Texture.MagFilter.Nearest);
    }

    Material of(@Nullable Asset file) {
        return file == null
                ? build(PLAIN)
                : materials.computeIfAbsent(file, this::load).clone();
    }

    /** A magenta chequer, which nobody takes for the intended look. */
    Material placeholder() {
        Material material = build(PLAIN);
        material.setTexture("BaseColorMap", chequer);
        material.setFloat("Tiling", 2);
        return material;
    }

    private Material load(Asset file) {
        return files.material(file).map(this::build).orElseGet(this::placeholder);
    }

    private Material build(dev.keel.gameplay.visual.Material source) {
        Material material = shaders.material("Surface");
        material.setFloat("Metallic", source.metallic);
        material.setFloat("Roughness", source.roughness);
        material.setFloat("Tiling", source.tiling);
        if (source.baseColorTexture != null) {
            material.setTexture("BaseColorMap", chequer);
        }
        setMap(material, "BaseColorMap", source.baseColorTexture);
        setMap(material, "MetallicRoughnessMap", source.metallicRoughnessTexture);
        setMap(material, "NormalMap", source.normalTexture);
        setMap(material, "OcclusionMap", source.occlusionTexture);
        setMap(material, "EmissiveMap", source.emissiveTexture);
        return material;
    }

    /** Leaves the material as it is when the picture cannot be used. */
    private void setMap(Material material, String name, @Nullable Asset file) {
        if (file != null) {
            textures.computeIfAbsent(file, unused -> files.picture(file).map(Surfaces::texture))
                    .ifPresent(texture -> material.setTexture(name, texture));
        }
    }

    private static Texture texture(Picture picture) {
        Texture texture = new Texture2D(picture.toImage());
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }
}

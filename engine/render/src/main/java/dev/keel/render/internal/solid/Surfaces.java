package dev.keel.render.internal.solid;

import com.jme3.material.Material;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** Turns material files into jMonkeyEngine materials. Each call makes a new one to tint; textures are shared. */
final class Surfaces {
    private static final dev.keel.gameplay.visual.Material PLAIN = new dev.keel.gameplay.visual.Material();

    private final RenderContext context;

    Surfaces(RenderContext context) {
        this.context = context;
    }

    Material of(@Nullable Asset file) {
        return file == null
                ? build(PLAIN)
                : context.files
                        .find(file, dev.keel.gameplay.visual.Material.class)
                        .map(this::build)
                        .orElseGet(this::placeholder);
    }

    Material placeholder() {
        Material material = build(PLAIN);
        material.setTexture("BaseColorMap", context.textures.placeholder());
        material.setFloat("Tiling", 2);
        return material;
    }

    private Material build(dev.keel.gameplay.visual.Material source) {
        Material material = context.gpu.material("Surface");
        material.setFloat("Metallic", source.metallic);
        material.setFloat("Roughness", source.roughness);
        material.setFloat("Tiling", source.tiling);
        if (source.baseColorTexture != null) {
            material.setTexture("BaseColorMap", context.textures.placeholder());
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
            context.textures.find(file).ifPresent(texture -> material.setTexture(name, texture));
        }
    }
}

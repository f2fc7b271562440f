package dev.keel.gameplay.internal.gltf;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.gameplay.internal.gltf.Gltf.AlphaMode;
import dev.keel.gameplay.internal.gltf.Gltf.Material;
import dev.keel.gameplay.internal.gltf.Gltf.Texture;
import dev.keel.gameplay.internal.gltf.Gltf.Wrap;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads materials and their textures, each once. */
final class Materials {
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final Container container;
    private final JsonCursor root;
    private final Map<Integer, Material> materials = new HashMap<>();
    private final Map<Integer, Texture> textures = new HashMap<>();
    private final Map<Integer, byte[]> images = new HashMap<>();

    /** A material's colour and finish. Older files give them as diffuse colour and gloss. */
    private record Base(JsonCursor color, JsonCursor texture, float metallic, float roughness) {
        static Base of(JsonCursor material) {
            JsonCursor pbr = material.get("pbrMetallicRoughness");
            JsonCursor older = material.get("extensions").get("KHR_materials_pbrSpecularGlossiness");
            if (older.isPresent() && !pbr.isPresent()) {
                // The factor alone says nothing where a map, which is not read, scales it down.
                float gloss = older.get("glossinessFactor").number(1)
                        * (older.get("specularGlossinessTexture").isPresent() ? 0.5f : 1);
                return new Base(older.get("diffuseFactor"), older.get("diffuseTexture"), 0, 1 - gloss);
            }
            return new Base(
                    pbr.get("baseColorFactor"),
                    pbr.get("baseColorTexture"),
                    pbr.get("metallicFactor").number(1),
                    pbr.get("roughnessFactor").number(1));
        }
    }

    Materials(Container container) {
        this.container = container;
        root = container.root;
    }

    /** An absent reference gives glTF's default material. */
    Material get(JsonCursor reference) {
        int index = reference.isPresent() ? reference.indexInto(root.get("materials")) : -1;
        return materials.computeIfAbsent(index, unused -> read(named(reference)));
    }

    /** The use of a texture whose coordinates serve for all of a material's. */
    JsonCursor leadingTexture(JsonCursor reference) {
        JsonCursor material = named(reference);
        JsonCursor base = Base.of(material).texture();
        return base.isPresent() ? base : material.get("normalTexture");
    }

    private JsonCursor named(JsonCursor reference) {
        return reference.isPresent() ? reference.elementOf(root.get("materials")) : reference;
    }

    private Material read(JsonCursor material) {
        Base base = Base.of(material);
        JsonCursor extensions = material.get("extensions");
        float glow = extensions
                .get("KHR_materials_emissive_strength")
                .get("emissiveStrength")
                .number(1);
        return new Material(
                material.get("name").text(""),
                new Vector4f(base.color().numbers(1, 1, 1, 1)),
                base.metallic(),
                base.roughness(),
                new Vector3f(material.get("emissiveFactor").numbers(0, 0, 0)).mul(glow),
                texture(base.texture()),
                texture(material.get("pbrMetallicRoughness").get("metallicRoughnessTexture")),
                texture(material.get("normalTexture")),
                texture(material.get("occlusionTexture")),
                texture(material.get("emissiveTexture")),
                GltfReader.constant(material.get("alphaMode"), AlphaMode.OPAQUE),
                material.get("alphaCutoff").number(0.5f),
                material.get("doubleSided").flag(false),
                extensions.get("KHR_materials_unlit").isPresent());
    }

    private @Nullable Texture texture(JsonCursor use) {
        if (!use.isPresent()) {
            return null;
        }
        int index = use.get("index").indexInto(root.get("textures"));
        JsonCursor texture = root.get("textures").at(index);
        if (!texture.get("source").isPresent()) {
            container.warn(texture, "this texture has no PNG or JPEG picture, and is left out");
            return null;
        }
        return textures.computeIfAbsent(index, unused -> readTexture(texture));
    }

    private Texture readTexture(JsonCursor texture) {
        int source = texture.get("source").indexInto(root.get("images"));
        JsonCursor image = root.get("images").at(source);
        boolean isFile = image.get("uri").isPresent() && !Container.isData(image.get("uri"));
        JsonCursor named = texture.get("sampler");
        JsonCursor sampler = named.isPresent() ? named.elementOf(root.get("samplers")) : named;
        return new Texture(
                isFile ? container.fileOf(image.get("uri")) : null,
                isFile ? null : images.computeIfAbsent(source, unused -> bytesOf(image)),
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")),
                sampler.get("magFilter").integer(0) == NEAREST);
    }

    private byte[] bytesOf(JsonCursor image) {
        if (image.get("uri").isPresent()) {
            return Container.dataOf(image.get("uri"));
        }
        ByteBuffer view = container.bytesOf(image.get("bufferView").elementOf(root.get("bufferViews")));
        container.spend(view.capacity(), image);
        byte[] bytes = new byte[view.capacity()];
        view.get(bytes);
        return bytes;
    }

    private static Wrap wrap(JsonCursor mode) {
        return switch (mode.integer(0)) {
            case CLAMP_TO_EDGE -> Wrap.CLAMP;
            case MIRRORED_REPEAT -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }
}

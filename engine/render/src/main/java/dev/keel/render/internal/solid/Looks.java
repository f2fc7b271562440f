package dev.keel.render.internal.solid;

import com.jme3.texture.Texture;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshFiles;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Material;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.assets.Textures;
import dev.keel.render.internal.frame.Recent;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.gl.Srgb;
import dev.keel.render.internal.shading.UserShader;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Finds materials and their pictures. It checks them in each frame, since the world's assets decide how long those live. */
final class Looks {
    /** Where a look comes from. */
    sealed interface Source {}

    record OfFile(Asset file) implements Source {}

    record OfMesh(MeshFile mesh, Gltf.Material material) implements Source {}

    enum BuiltIn implements Source {
        PLAIN,
        PLACEHOLDER
    }

    private static final class Entry {
        @Nullable
        Look look;

        /** That each of its files is still loaded as it was. */
        List<BooleanSupplier> premises = List.of();

        /** In which it was last checked. */
        long frame;

        boolean holds() {
            for (BooleanSupplier premise : premises) {
                if (!premise.getAsBoolean()) {
                    return false;
                }
            }
            return true;
        }
    }

    private final AssetFiles files;
    private final Textures textures;
    private final int anisotropy;
    private final Recent<Source, Entry> entries = new Recent<>(unused -> new Entry(), unused -> {});
    private long frame = 1;

    /** The premises of the look that is being made. */
    private List<BooleanSupplier> noted = new ArrayList<>();

    /** A magenta chequer. */
    final Look placeholder;

    Looks(RenderContext context) {
        files = context.files;
        textures = context.textures;
        anisotropy = context.gpu.isSoftware() ? 1 : 8;
        placeholder = new Look(
                MeshFiles.NO_MATERIAL, Arrays.asList(textures.placeholder(), null, null, null, null), 2, null, "");
    }

    void beginFrame() {
        frame++;
        entries.sweep();
    }

    /** Empty while its files load. */
    Optional<Look> find(Source source) {
        Entry entry = entries.get(source);
        if (entry.frame != frame && (entry.look == null || !entry.holds())) {
            noted = new ArrayList<>();
            entry.look = load(source);
            entry.premises = noted;
        }
        entry.frame = frame;
        return Optional.ofNullable(entry.look);
    }

    private <T> Optional<T> take(Asset file, Class<T> type) {
        Optional<T> value = files.find(file, type);
        noted.add(() -> files.isReady(file, type) && files.find(file, type).equals(value));
        return value;
    }

    /** Textures are equal if their pixels are, so only identity tells of a new load. */
    @SuppressWarnings("ReferenceEquality")
    private Optional<Texture> takePicture(Asset file) {
        Texture texture = textures.find(file).orElse(null);
        noted.add(() -> textures.isReady(file) && textures.find(file).orElse(null) == texture);
        return Optional.ofNullable(texture);
    }

    private @Nullable Look load(Source source) {
        if (source instanceof OfFile own) {
            if (!files.isReady(own.file, Material.class)) {
                return null;
            }
            Material material = take(own.file, Material.class).orElse(null);
            return material == null ? placeholder : load(material);
        } else if (source instanceof OfMesh own) {
            return isReady(own.material) ? new Look(own.material, maps(own.material, own.mesh), 1, null, "") : null;
        }
        return source == BuiltIn.PLAIN ? load(new Material()) : placeholder;
    }

    private @Nullable Look load(Material source) {
        boolean picturesAreReady = isReady(convert(source, false, false));
        if ((source.shader != null && !files.isReady(source.shader, UserShader.class)) || !picturesAreReady) {
            return null;
        }
        UserShader shader = source.shader == null
                ? null
                : take(source.shader, UserShader.class).orElse(null);
        if (source.shader != null && (shader == null || !shader.compiles())) {
            return placeholder;
        }
        if (shader != null) {
            noted.add(shader::compiles);
        }
        Gltf.Material material =
                convert(source, isUsable(source.metallicRoughnessTexture), isUsable(source.emissiveTexture));
        return new Look(material, maps(material, null), source.tiling, shader, source.parameters);
    }

    private boolean isUsable(@Nullable Asset picture) {
        return picture != null && textures.find(picture).isPresent();
    }

    /** In glTF's terms, where a number always multiplies its map. */
    private static Gltf.Material convert(Material source, boolean finishIsMapped, boolean glowIsMapped) {
        Color glow = source.emissive;
        return new Gltf.Material(
                "",
                new Vector4f(Srgb.toLinear(source.color), source.color.a),
                finishIsMapped ? 1 : source.metallic,
                finishIsMapped ? 1 : source.roughness,
                glow == null ? new Vector3f(glowIsMapped ? 1 : 0) : new Vector3f(glow.r, glow.g, glow.b),
                map(source.baseColorTexture, source),
                map(source.metallicRoughnessTexture, source),
                map(source.normalTexture, source),
                map(source.occlusionTexture, source),
                map(source.emissiveTexture, source),
                switch (source.transparency) {
                    case OPAQUE -> source.color.a < 1 ? Gltf.AlphaMode.BLEND : Gltf.AlphaMode.OPAQUE;
                    case CUTOUT -> Gltf.AlphaMode.MASK;
                    case BLEND -> Gltf.AlphaMode.BLEND;
                },
                0.5f,
                source.doubleSided,
                source.unlit);
    }

    private static Gltf.@Nullable Texture map(@Nullable Asset file, Material source) {
        return file == null ? null : new Gltf.Texture(file, null, Gltf.Wrap.REPEAT, Gltf.Wrap.REPEAT, !source.smooth);
    }

    /** Asks for all its pictures, so that they load side by side. */
    private boolean isReady(Gltf.Material material) {
        boolean ready = true;
        for (Gltf.@Nullable Texture map : Look.mapsOf(material)) {
            ready &= map == null || map.file() == null || textures.isReady(map.file());
        }
        return ready;
    }

    private List<@Nullable Texture> maps(Gltf.Material material, @Nullable MeshFile mesh) {
        List<@Nullable Texture> maps = new ArrayList<>();
        for (Gltf.@Nullable Texture map : Look.mapsOf(material)) {
            maps.add(
                    map == null
                            ? null
                            : pixels(map, mesh)
                                    .map(pixels -> Look.sampled(pixels, map, anisotropy))
                                    .orElse(null));
        }
        if (material.baseColorTexture() != null && maps.get(0) == null) {
            maps.set(0, textures.placeholder());
        }
        return maps;
    }

    private Optional<Texture> pixels(Gltf.Texture map, @Nullable MeshFile mesh) {
        if (map.file() != null) {
            return takePicture(map.file());
        }
        return mesh == null || map.bytes() == null ? Optional.empty() : mesh.picture(map.bytes());
    }
}

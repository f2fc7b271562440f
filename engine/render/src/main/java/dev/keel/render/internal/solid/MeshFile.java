package dev.keel.render.internal.solid;

import com.jme3.texture.Texture;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.assets.Picture;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.scene.AssetFile;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The pieces of a mesh file, made ready to draw. */
final class MeshFile implements AutoCloseable {
    final List<Gltf.Piece> pieces;

    private final Gpu gpu;
    private final Consumer<MeshFile> onUnload;
    private final IdentityHashMap<Gltf.Primitive, Shape> shapes = new IdentityHashMap<>();

    /** The pictures inside the file. Empty for one that is of no use. */
    private final IdentityHashMap<byte[], Optional<Texture>> pictures = new IdentityHashMap<>();

    MeshFile(List<Gltf.Piece> pieces, Gpu gpu, Consumer<MeshFile> onUnload) {
        this.pieces = pieces;
        this.gpu = gpu;
        this.onUnload = onUnload;
        pieces.forEach(piece -> shapes.computeIfAbsent(piece.primitive(), Shape::new));
    }

    static MeshFile read(AssetFile file, Gpu gpu, Consumer<MeshFile> onUnload) throws IOException {
        MeshFile loaded = new MeshFile(MeshFiles.read(file), gpu, onUnload);
        for (Gltf.Piece piece : loaded.pieces) {
            for (Gltf.@Nullable Texture map : Look.mapsOf(piece.material())) {
                if (map != null && map.bytes() != null) {
                    loaded.pictures.computeIfAbsent(map.bytes(), bytes -> decode(bytes, piece.material(), file));
                }
            }
        }
        return loaded;
    }

    private static Optional<Texture> decode(byte[] bytes, Gltf.Material material, AssetFile file) {
        try {
            return Optional.of(Picture.read(bytes).toTexture());
        } catch (IOException e) {
            file.warn(Problem.warning(
                            "a picture of the material '" + material.name() + "' is of no use: " + e.getMessage())
                    .at(Location.of(file.asset().path())));
            return Optional.empty();
        }
    }

    Shape shapeOf(Gltf.Piece piece) {
        return Objects.requireNonNull(shapes.get(piece.primitive()));
    }

    Optional<Texture> picture(byte[] bytes) {
        return pictures.getOrDefault(bytes, Optional.empty());
    }

    @Override
    public void close() {
        pictures.values().forEach(picture -> picture.ifPresent(gpu::release));
        onUnload.accept(this);
    }
}

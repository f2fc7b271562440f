package dev.keel.render;

import com.jme3.scene.Mesh;
import com.jme3.texture.Texture;
import dev.keel.ecs.World;
import dev.keel.gameplay.visual.Material;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import dev.keel.scene.AssetLoader;
import dev.keel.scene.Assets;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Teaches a world's {@link Assets} to load what is drawn, for as long as one window is open. */
final class AssetFiles implements AutoCloseable {
    private static final long LARGEST_MESH_MEGABYTES = 128;

    final Texture chequer = Picture.CHEQUER.toTexture();
    final Mesh cube = new Primitive.Cuboid(0.5f, 0.5f, 0.5f).mesh();

    private final Assets assets;

    /** Whether the frame being made waits for every file. Otherwise a piece appears once its files have loaded. */
    boolean waits;

    AssetFiles(World world) {
        assets = Assets.of(world);
        chequer.setMagFilter(Texture.MagFilter.Nearest);
        add(Mesh.class, cube, AssetFiles::readMesh);
        add(Picture.class, Picture.CHEQUER, file -> Picture.read(file.path()));
        add(Texture.class, chequer, file -> Picture.read(file.path()).toTexture());
    }

    private <T> void add(Class<T> type, T placeholder, AssetLoader<T> loader) {
        assets.addLoader(type, placeholder, file -> {
            try {
                return loader.load(file);
            } catch (BadFileException e) {
                throw new ProblemException(Problem.error(String.valueOf(e.getMessage()))
                        .at(new Location(file.asset().path(), e.line, e.column)));
            }
        });
    }

    private static Mesh readMesh(AssetFile file) throws IOException {
        if (!file.asset().path().toLowerCase(Locale.ROOT).endsWith(".obj")) {
            throw new BadFileException("only Wavefront .obj meshes can be drawn");
        }
        if (Files.size(file.path()) > LARGEST_MESH_MEGABYTES << 20) {
            throw new BadFileException("the file is larger than " + LARGEST_MESH_MEGABYTES + " MB");
        }
        try (InputStream bytes = Files.newInputStream(file.path())) {
            return ObjReader.read(bytes);
        }
    }

    <T> Optional<T> find(Asset asset, Class<T> type) {
        return assets.find(asset, type);
    }

    void preload(List<Asset> files, Class<?> type) {
        files.forEach(file -> assets.preload(file, type));
    }

    /** Starts to load all that a piece needs. A material is small, so it is read at once to learn its pictures. */
    void preload(SubMesh piece) {
        preload(Stream.ofNullable(piece.file).toList(), Mesh.class);
        preload(texturesOf(piece), Texture.class);
    }

    boolean canShow(SubMesh piece) {
        preload(piece);
        return (piece.file == null || isReady(piece.file, Mesh.class))
                && texturesOf(piece).stream().allMatch(file -> isReady(file, Texture.class));
    }

    boolean isUnusableMesh(Asset file) {
        return isReady(file, Mesh.class) && find(file, Mesh.class).isEmpty();
    }

    private boolean isReady(Asset file, Class<?> type) {
        return waits || assets.isReady(file, type);
    }

    private List<Asset> texturesOf(SubMesh piece) {
        return Stream.ofNullable(piece.material)
                .flatMap(file -> find(file, Material.class).stream())
                .flatMap(material -> Stream.of(
                        material.baseColorTexture,
                        material.metallicRoughnessTexture,
                        material.normalTexture,
                        material.occlusionTexture,
                        material.emissiveTexture))
                .filter(Objects::nonNull)
                .toList();
    }

    /** What was sent to this window's graphics context would be of no use in the next one's. */
    @Override
    public void close() {
        List.of(Mesh.class, Picture.class, Texture.class).forEach(assets::removeLoader);
    }
}

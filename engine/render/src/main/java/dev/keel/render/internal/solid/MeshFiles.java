package dev.keel.render.internal.solid;

import com.jme3.scene.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.assets.BadFileException;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Optional;

/** Loads mesh files. */
final class MeshFiles {
    private static final long LARGEST_MESH_MEGABYTES = 128;

    final Mesh cube = new Primitive.Cuboid(0.5f, 0.5f, 0.5f).mesh();
    private final AssetFiles files;

    MeshFiles(RenderContext context) {
        files = context.files;
        files.addLoader(Mesh.class, cube, MeshFiles::read);
    }

    private static Mesh read(AssetFile file) throws IOException {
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

    Optional<Mesh> find(Asset file) {
        return files.find(file, Mesh.class);
    }

    boolean canShow(SubMesh piece) {
        return piece.file == null || files.isReady(piece.file, Mesh.class);
    }

    boolean isUnusable(Asset file) {
        return files.isReady(file, Mesh.class) && find(file).isEmpty();
    }
}

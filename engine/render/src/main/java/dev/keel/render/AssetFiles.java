package dev.keel.render;

import com.jme3.scene.Mesh;
import dev.keel.ecs.World;
import dev.keel.gameplay.visual.Material;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the files of a world's project. One that cannot be used comes back empty, after at most one warning. */
final class AssetFiles {
    private static final long LARGEST_MESH_MEGABYTES = 128;

    private final World world;
    private final Set<Asset> warned = new HashSet<>();

    AssetFiles(World world) {
        this.world = world;
    }

    private interface Decoder<T> {
        T decode(Path file) throws IOException;
    }

    Optional<Mesh> mesh(Asset asset) {
        return read(asset, file -> {
            if (!asset.path().toLowerCase(Locale.ROOT).endsWith(".obj")) {
                throw new BadFileException("only Wavefront .obj meshes can be drawn");
            }
            if (Files.size(file) > LARGEST_MESH_MEGABYTES << 20) {
                throw new BadFileException("the file is larger than " + LARGEST_MESH_MEGABYTES + " MB");
            }
            try (InputStream bytes = Files.newInputStream(file)) {
                return ObjReader.read(bytes);
            }
        });
    }

    Optional<Picture> picture(Asset asset) {
        return read(asset, Picture::read);
    }

    Optional<Material> material(Asset asset) {
        List<Problem> problems = new ArrayList<>();
        Optional<Material> material =
                project(asset).flatMap(project -> project.read(asset, Material.class, problems::add));
        if (material.isPresent()) {
            problems.forEach(world::report);
        } else {
            problems.stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .ifPresent(error -> warn(asset, error.location(), error.cause()));
        }
        return material;
    }

    private <T> Optional<T> read(Asset asset, Decoder<T> decoder) {
        // Loading the scene has already reported a file that is missing.
        Optional<Path> file = project(asset).flatMap(project -> project.files().find(asset));
        try {
            return file.isEmpty() ? Optional.empty() : Optional.of(decoder.decode(file.get()));
        } catch (BadFileException e) {
            warn(asset, new Location(asset.path(), e.line, e.column), String.valueOf(e.getMessage()));
        } catch (IOException e) {
            warn(asset, "the file cannot be read: " + e.getMessage());
        }
        return Optional.empty();
    }

    private Optional<Project> project(Asset asset) {
        Optional<Project> project = Project.of(world);
        if (project.isEmpty()) {
            warn(asset, "the world has no project to find this file in");
        }
        return project;
    }

    void warn(Asset asset, String cause) {
        warn(asset, Location.of(asset.path()), cause);
    }

    private void warn(Asset asset, @Nullable Location location, String cause) {
        if (warned.add(asset)) {
            world.report(Problem.warning(cause + "; a placeholder is drawn").at(location));
        }
    }
}

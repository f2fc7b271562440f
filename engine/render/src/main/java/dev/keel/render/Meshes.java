package dev.keel.render;

import com.jme3.scene.Mesh;
import dev.keel.scene.Asset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** The meshes in use, each made once and shared by all that show it. */
final class Meshes {
    private final AssetFiles files;
    private final Map<Asset, Optional<Mesh>> loaded = new HashMap<>();

    // Weak, or a script that grows a sphere would leave a mesh behind on every tick.
    private final Map<Primitive, Mesh> built = new WeakHashMap<>();

    Meshes(AssetFiles files) {
        this.files = files;
    }

    Optional<Mesh> of(Asset file) {
        return loaded.computeIfAbsent(file, files::mesh);
    }

    Mesh of(Primitive shape) {
        return built.computeIfAbsent(shape, Primitive::mesh);
    }
}

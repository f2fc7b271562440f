package dev.keel.render.internal.solid;

import com.jme3.scene.Mesh;
import java.util.Map;
import java.util.WeakHashMap;

/** The meshes of shapes, each made once and shared by all that show it. */
final class Meshes {
    // Weak, or a script that grows a sphere would leave a mesh behind on every tick.
    private final Map<Primitive, Mesh> built = new WeakHashMap<>();

    Mesh of(Primitive shape) {
        return built.computeIfAbsent(shape, Primitive::mesh);
    }
}

package dev.keel.render.internal.solid;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.shader.VarType;
import dev.keel.render.internal.gl.Gpu;
import java.util.HashMap;
import java.util.Map;

/** All that a frame shows, in jMonkeyEngine's terms. */
final class Scenery {
    final Node solids = new Node("solids");
    final Geometry sky = new Geometry("sky", new Quad(1, 1));
    final Vector3f towardsSun = new Vector3f(Vector3f.UNIT_Y);

    private final Map<String, MatParamOverride> shared = new HashMap<>();

    Scenery(Gpu gpu) {
        sky.setMaterial(gpu.material("Sky"));
        sky.setQueueBucket(RenderQueue.Bucket.Sky);
        sky.setCullHint(Spatial.CullHint.Never);
    }

    /** Sets a parameter of the surface shader for every solid. */
    void share(VarType type, String name, Object value) {
        shared.computeIfAbsent(name, unused -> {
                    MatParamOverride override = new MatParamOverride(type, name, value);
                    solids.addMatParamOverride(override);
                    return override;
                })
                .setValue(value);
    }
}

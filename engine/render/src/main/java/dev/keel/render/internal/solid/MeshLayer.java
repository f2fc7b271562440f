package dev.keel.render.internal.solid;

import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.shader.VarType;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Mirror;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Jme;
import dev.keel.scene.Stage;
import java.util.ArrayList;
import java.util.List;

/** Mirrors each object's {@link Mesh}. */
@SuppressWarnings("serial") // A loop body is serializable only so that its code can be found.
public final class MeshLayer implements Layer {
    private final RenderContext context;
    private final World world;
    private final Scenery scenery;
    private final MeshFiles files;
    private final Sky sky;
    private final Shadows shadows;
    private final Lighting daylight = new Lighting();
    private final Mirror<Model> models;
    private final List<Geometry> shown = new ArrayList<>();

    public MeshLayer(RenderContext context) {
        this.context = context;
        world = context.world;
        scenery = new Scenery(context.gpu);
        files = new MeshFiles(context);
        sky = new Sky(scenery, context.files, world::report);
        shadows = new Shadows(scenery, context.gpu);
        Meshes meshes = new Meshes();
        Surfaces surfaces = new Surfaces(context);
        models = new Mirror<>(world, Mesh.class, entity -> {
            Model model = new Model(files, meshes, surfaces);
            scenery.solids.attachChild(model.node);
            return model;
        });
    }

    @Override
    public void sync(Frame frame) {
        com.jme3.math.Transform pose = new com.jme3.math.Transform();
        world.forEach((Entity entity, @In Mesh mesh) -> {
            Jme.copy(context.poses.of(entity), pose);
            models.obtain(entity).show(subMeshes(entity, mesh), pose);
        });
        models.dropGone(model -> model.node.removeFromParent());
        sky.show(world.findSingleton(Lighting.class).orElse(daylight), Stage.of(world).up);
        shown.clear();
        scenery.solids.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry && geometry.getCullHint() != Spatial.CullHint.Always) {
                shown.add(geometry);
            }
        });
    }

    /** A character gets one figure in place of all its absent meshes. */
    private List<SubMesh> subMeshes(Entity entity, Mesh mesh) {
        if (!world.has(entity, Motor.class)) {
            return mesh.subMeshes;
        }
        List<SubMesh> parts = new ArrayList<>(mesh.subMeshes);
        if (parts.removeIf(part -> part.file != null && files.isUnusable(part.file))) {
            parts.addAll(Figure.of(world.get(entity, Motor.class), Stage.of(world).up));
        }
        return parts;
    }

    @Override
    public void prepare(Sight sight) {
        scenery.share(VarType.Boolean, "Detailed", sight.frame.quality().detailed);
        shadows.draw(shown, sight.camera);
    }

    @Override
    public void draw(Pass pass, Sight sight) {
        if (pass == Pass.SKY && sight.view.sky) {
            context.gpu.draw(scenery.sky);
        }
        for (Geometry geometry : shown) {
            if (pass == (geometry.getQueueBucket() == RenderQueue.Bucket.Opaque ? Pass.OPAQUE : Pass.TRANSPARENT)) {
                context.gpu.draw(geometry);
            }
        }
    }
}

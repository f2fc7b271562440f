package dev.keel.render;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.View;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.WorldTransforms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps scenery in step with a world. It only reads the world, and could be made again from it at any time. */
final class Mirror {
    private static final float NARROWEST_FOV = 1;
    private static final float WIDEST_FOV = 179;

    private final World world;
    private final WorldTransforms transforms;
    private final Scenery scenery;
    private final AssetFiles files;
    private final Meshes meshes = new Meshes();
    private final Surfaces surfaces;
    private final Sky sky;
    private final Lighting daylight = new Lighting();
    private final Map<Entity, Model> models = new HashMap<>();
    private final Motion camera = new Motion();
    private final Transform pose = new Transform();
    private long frame;

    Mirror(World world, Scenery scenery, Shaders shaders, AssetFiles files) {
        this.world = world;
        this.scenery = scenery;
        transforms = WorldTransforms.of(world);
        this.files = files;
        surfaces = new Surfaces(files, shaders);
        sky = new Sky(scenery, files, world::report);
    }

    /** Notes where everything is before a tick, for the frames that fall after it. */
    void beforeTick() {
        transforms.refresh();
        camera.start(cameraPose());
        world.query()
                .with(Mesh.class)
                .forEach((Entity entity) -> model(entity).motion.start(poseOf(entity)));
    }

    /** Shows the world as it was part of the way, from 0 to 1, through the latest tick. The first frame is always whole. */
    void show(float alpha, boolean whole) {
        files.waits = whole || frame == 0;
        frame++;
        // An earlier system of the render phase may have moved something.
        transforms.refresh();
        if (files.waits) {
            // Side by side, before the first is waited for.
            world.forEach((@In Mesh mesh) -> mesh.subMeshes.forEach(files::preload));
        }
        world.forEach((Entity entity, @In Mesh mesh) -> {
            Model model = model(entity);
            model.show(subMeshes(entity, mesh), model.motion.towards(poseOf(entity), alpha));
            model.lastSeen = frame;
        });
        models.values().removeIf(model -> model.lastSeen != frame && model.node.removeFromParent());

        com.jme3.math.Transform eye = camera.towards(cameraPose(), alpha);
        float fov = View.of(world).fov;
        if (Jme.isFinite(eye) && Float.isFinite(fov)) {
            scenery.eye.set(eye.getTranslation());
            scenery.gaze.set(eye.getRotation());
            scenery.fov = Math.max(NARROWEST_FOV, Math.min(WIDEST_FOV, fov));
        }
        sky.show(world.findSingleton(Lighting.class).orElse(daylight), Stage.of(world).up);
    }

    private Model model(Entity entity) {
        return models.computeIfAbsent(entity, unused -> {
            Model model = new Model(files, meshes, surfaces);
            scenery.solids.attachChild(model.node);
            return model;
        });
    }

    /** A character gets one figure in place of all its absent meshes. */
    private List<SubMesh> subMeshes(Entity entity, Mesh mesh) {
        if (!world.has(entity, Motor.class)) {
            return mesh.subMeshes;
        }
        List<SubMesh> shown = new ArrayList<>(mesh.subMeshes);
        if (shown.removeIf(part -> part.file != null && files.isUnusableMesh(part.file))) {
            shown.addAll(Figure.of(world.get(entity, Motor.class), Stage.of(world).up));
        }
        return shown;
    }

    private Transform poseOf(Entity entity) {
        return transforms.pose(entity, pose);
    }

    private Transform cameraPose() {
        View view = View.of(world);
        pose.position.set(view.eye);
        pose.rotation.set(view.rotation);
        pose.scale.set(1);
        return pose;
    }
}

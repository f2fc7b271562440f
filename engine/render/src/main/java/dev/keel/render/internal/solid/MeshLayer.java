package dev.keel.render.internal.solid;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.screen.LiveTexture;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Mirror;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.Probe;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.light.Lights;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Mirrors each object's {@link Mesh}, and draws them and the sky. What neither moves nor changes costs nothing to sync. */
@SuppressWarnings("serial") // A loop body is serializable only so that its code can be found.
public final class MeshLayer implements Layer {
    private final RenderContext context;
    private final World world;
    private final Lights lights;
    private final Looks looks;
    private final Batches batches;
    private final Parts parts;
    private final Brush brush;
    private final Puppets puppets;
    private final Mirror<Model> models;
    private final Mirror<Entity> live;
    private final Set<MeshFile> unloaded = new HashSet<>();

    /** Objects to show again though their mesh may be unchanged, such as those that wait for a file. */
    private final Set<Entity> due = new LinkedHashSet<>();

    public MeshLayer(RenderContext context) {
        this.context = context;
        world = context.world;
        lights = new Lights(context);
        looks = new Looks(context);
        batches = new Batches(context.gpu);
        parts = new Parts(context, batches, looks, unloaded::add);
        brush = new Brush(context, batches, lights, looks.placeholder);
        puppets = new Puppets(context);
        models = new Mirror<>(world, Mesh.class, Model::new);
        live = new Mirror<>(world, LiveTexture.class, entity -> entity);
    }

    @Override
    public void sync(Frame frame) {
        lights.sync(frame);
        looks.beginFrame();
        live.changed().forEach((Entity entity) -> due.add(live.obtain(entity)));
        live.dropGone(due::add);
        puppets.sync(frame.alpha(), due::add);
        if (!unloaded.isEmpty()) {
            models.values().stream().filter(model -> model.forget(unloaded)).forEach(model -> due.add(model.entity));
            unloaded.clear();
        }
        List<Entity> again = new ArrayList<>(due);
        due.clear();
        models.changed().forEach((Entity entity, @In Mesh mesh) -> show(models.obtain(entity), mesh));
        models.dropGone(Model::hide);
        for (Entity entity : again) {
            Model model = models.get(entity);
            if (model != null) {
                show(model, world.read(entity, Mesh.class));
            }
        }
        if (!models.values().isEmpty()) {
            for (Entity entity : context.poses.moved()) {
                Model model = models.get(entity);
                if (model != null) {
                    model.place(context.poses.of(entity));
                }
            }
        }
        puppets.move(models);
        batches.dress(looks);
        parts.sweep();
    }

    private void show(Model model, Mesh mesh) {
        MeshFile mannequin =
                puppets.has(model.entity) && lacksItsBody(model.entity, mesh) ? puppets.figureOf(model.entity) : null;
        List<SubMesh> subMeshes = mannequin == null ? subMeshes(model.entity, mesh) : withOneAbsent(mesh);
        if (!model.show(subMeshes, live.get(model.entity) != null, mannequin, parts)) {
            due.add(model.entity);
        }
        model.place(context.poses.of(model.entity));
    }

    /** Whether a mesh is absent, and none of the others is one that the skeleton moves. */
    private boolean lacksItsBody(Entity entity, Mesh mesh) {
        return mesh.subMeshes.stream().anyMatch(this::isAbsent)
                && mesh.subMeshes.stream()
                        .noneMatch(subMesh -> parts.piecesOf(subMesh.file).stream()
                                .anyMatch(piece -> puppets.moves(entity, subMesh.file, piece)));
    }

    private boolean isAbsent(SubMesh subMesh) {
        return parts.isUnusable(subMesh.file);
    }

    /** A skeleton is drawn once, in place of the first absent mesh. */
    private List<SubMesh> withOneAbsent(Mesh mesh) {
        List<SubMesh> shown = new ArrayList<>(mesh.subMeshes);
        shown.removeAll(shown.stream().filter(this::isAbsent).skip(1).toList());
        return shown;
    }

    /** A character with no skeleton gets one figure if all its mesh files are absent. */
    private List<SubMesh> subMeshes(Entity entity, Mesh mesh) {
        if (!world.has(entity, Motor.class)
                || mesh.subMeshes.stream().anyMatch(subMesh -> subMesh.file != null && !isAbsent(subMesh))) {
            return mesh.subMeshes;
        }
        List<SubMesh> present = new ArrayList<>(mesh.subMeshes);
        if (present.removeIf(this::isAbsent)) {
            present.addAll(Figure.of(world.get(entity, Motor.class), Stage.of(world).up));
        }
        return present;
    }

    @Override
    public void prepare(Sight sight) {
        if (!batches.all().isEmpty()) {
            lights.prepare(sight, brush);
        }
    }

    @Override
    public void draw(Pass pass, Sight sight) {
        if (pass == Pass.OPAQUE) {
            brush.drawOpaque(sight);
        } else if (pass == Pass.SKY && sight.view.sky) {
            lights.drawSky(sight);
        } else if (pass == Pass.TRANSPARENT) {
            brush.drawSeeThrough(sight);
        }
    }

    @Override
    public void pick(Probe probe, FrameView view) {
        for (Model model : models.values()) {
            Matrix4f object = matrixOf(model.entity);
            model.parts().forEach(part -> probe.meet(model.entity, part.distance(object, probe)));
        }
    }

    @Override
    public void enclose(Entity entity, FrameView view, Consumer<Matrix4fc> boxes) {
        Model model = models.get(entity);
        if (model != null) {
            Matrix4f object = matrixOf(entity);
            model.parts().forEach(part -> boxes.accept(part.box(object)));
        }
    }

    private Matrix4f matrixOf(Entity entity) {
        Transform pose = context.poses.of(entity);
        return new Matrix4f().translationRotateScale(pose.position, pose.rotation, pose.scale);
    }

    @Override
    public void close() {
        brush.close();
        batches.close();
        lights.close();
    }
}

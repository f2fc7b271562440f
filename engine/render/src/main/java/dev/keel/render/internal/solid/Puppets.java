package dev.keel.render.internal.solid;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.animation.Animator;
import dev.keel.gameplay.animation.Skeleton;
import dev.keel.gameplay.animation.SkeletonPose;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.frame.Mirror;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Asset;
import dev.keel.scene.Faults;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Gives models the poses of their objects' animators. */
@SuppressWarnings("serial") // A loop body is serializable only so that its code can be found.
final class Puppets {
    private final RenderContext context;
    private final World world;
    private final Mirror<Puppet> puppets;
    private final Map<Skeleton, Optional<MeshFile>> figures = new WeakHashMap<>();
    private Matrix4f[] bones = {};

    private static final class Puppet {
        final Entity entity;
        final List<Tie> ties = new ArrayList<>();

        @Nullable
        Asset file;

        @Nullable
        SkeletonPose pose;

        /** What the ties were made for. */
        List<Part> parts = List.of();

        Puppet(Entity entity) {
            this.entity = entity;
        }

        void untie() {
            ties.forEach(Tie::release);
            ties.clear();
            parts = List.of();
        }
    }

    Puppets(RenderContext context) {
        this.context = context;
        world = context.world;
        puppets = new Mirror<>(world, Animator.class, Puppet::new);
    }

    /** Takes this frame's poses, and names each object that has gained, lost or changed its skeleton. */
    void sync(float alpha, Consumer<Entity> changed) {
        puppets.changed().forEach((Entity entity, Animator animator) -> {
            Puppet puppet = puppets.obtain(entity);
            if (!world.has(entity, Mesh.class)) {
                return;
            }
            SkeletonPose pose = animator.pose(alpha);
            if (puppet.pose == null || !puppet.pose.skeleton().equals(pose.skeleton())) {
                puppet.untie();
                changed.accept(entity);
            }
            puppet.pose = pose;
            puppet.file = animator.skeletonFilePath;
        });
        puppets.dropGone(puppet -> {
            puppet.untie();
            changed.accept(puppet.entity);
        });
    }

    boolean has(Entity entity) {
        return puppets.get(entity) != null;
    }

    /** Whether a piece of a mesh file follows the object's bones. */
    boolean moves(Entity entity, @Nullable Asset file, Gltf.Piece piece) {
        Puppet puppet = puppets.get(entity);
        return puppet != null && (piece.primitive().joints() != null || Objects.equals(file, puppet.file));
    }

    /** The object's skeleton as a mesh; null if it has none that would show. */
    @Nullable
    MeshFile figureOf(Entity entity) {
        Puppet puppet = puppets.get(entity);
        return puppet == null || puppet.pose == null
                ? null
                : figures.computeIfAbsent(puppet.pose.skeleton(), this::makeFigure)
                        .orElse(null);
    }

    private Optional<MeshFile> makeFigure(Skeleton skeleton) {
        return Mannequin.of(skeleton).map(piece -> new MeshFile(List.of(piece), context.gpu, neverUnloaded -> {}));
    }

    /** Poses and places the models, once they have all their parts for this frame. */
    void move(Mirror<Model> models) {
        for (Puppet puppet : puppets.values()) {
            Model model = models.get(puppet.entity);
            SkeletonPose pose = puppet.pose;
            if (model != null && pose != null && pose.skeleton().size() > 0) {
                if (!puppet.parts.equals(model.parts())) {
                    tie(puppet, model.parts(), pose.skeleton());
                }
                pose.matrices(roomFor(pose.skeleton()));
                puppet.ties.forEach(tie -> tie.pull(bones));
                model.place(context.poses.of(puppet.entity));
            }
        }
    }

    private void tie(Puppet puppet, List<Part> parts, Skeleton skeleton) {
        puppet.untie();
        puppet.parts = parts;
        for (Part part : parts) {
            try {
                Tie.of(part, skeleton, part.file != null && part.file.equals(puppet.file))
                        .ifPresent(puppet.ties::add);
            } catch (ProblemException unfit) {
                Faults.reportOnce(
                        world,
                        puppet.entity,
                        "Animator.skeletonFilePath",
                        Problem.warning("'" + part.file + "' does not fit '" + puppet.file + "', and is drawn at rest: "
                                + unfit.problems().get(0).cause()));
            }
        }
    }

    private Matrix4f[] roomFor(Skeleton skeleton) {
        if (bones.length < skeleton.size()) {
            bones = new Matrix4f[skeleton.size()];
            Arrays.setAll(bones, unused -> new Matrix4f());
        }
        return bones;
    }
}

package dev.keel.render.internal.solid;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.render.internal.gl.Srgb;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The drawn form of one object. */
final class Model {
    final Entity entity;

    /** One for each {@link SubMesh}. */
    private final List<Section> sections = new ArrayList<>(1);

    private Part[] parts = {};

    private record Section(Parts.@Nullable Recipe recipe, List<Part> parts) {
        static final Section EMPTY = new Section(null, List.of());
    }

    Model(Entity entity) {
        this.entity = entity;
    }

    /** A part lasts until what it is made from changes. */
    List<Part> parts() {
        return List.of(parts);
    }

    /** Returns false while files are loading. Until they have, a sub-mesh stays as it was. */
    boolean show(List<SubMesh> subMeshes, boolean live, @Nullable MeshFile standIn, Parts maker) {
        while (sections.size() > subMeshes.size()) {
            sections.remove(sections.size() - 1).parts.forEach(Part::hide);
        }
        boolean complete = true;
        Matrix4f offset = new Matrix4f();
        for (int i = 0; i < subMeshes.size(); i++) {
            if (i == sections.size()) {
                sections.add(Section.EMPTY);
            }
            SubMesh subMesh = subMeshes.get(i);
            Parts.Recipe recipe = maker.recipeOf(subMesh, live, standIn);
            complete &= recipe != null && (recipe.equals(sections.get(i).recipe) || remake(i, recipe, maker));
            Transform local = subMesh.transform;
            offset.translationRotateScale(local.position, Transforms.unit(local.rotation), local.scale);
            Vector4f tint = new Vector4f(Srgb.toLinear(subMesh.color), Math.min(1, subMesh.color.a));
            sections.get(i).parts.forEach(part -> part.dress(offset, tint));
        }
        parts = sections.stream().flatMap(section -> section.parts.stream()).toArray(Part[]::new);
        return complete;
    }

    private boolean remake(int index, Parts.Recipe recipe, Parts maker) {
        List<Part> made = maker.make(recipe, entity).orElse(null);
        if (made != null) {
            sections.set(index, new Section(recipe, made)).parts.forEach(Part::hide);
        }
        return made != null;
    }

    /** Lets go of the parts whose files have been unloaded, and tells whether it had any. */
    boolean forget(Set<MeshFile> unloaded) {
        boolean any = false;
        for (int i = 0; i < sections.size(); i++) {
            Parts.Recipe recipe = sections.get(i).recipe;
            if (recipe != null && unloaded.contains(recipe.mesh())) {
                sections.set(i, Section.EMPTY).parts.forEach(Part::hide);
                any = true;
            }
        }
        return any;
    }

    /** Shows its parts as they are now, at a pose in the world. */
    void place(Transform pose) {
        Matrix4f object = new Matrix4f().translationRotateScale(pose.position, pose.rotation, pose.scale);
        Matrix4f scratch = new Matrix4f();
        for (Part part : parts) {
            part.place(object, scratch);
        }
    }

    void hide() {
        parts().forEach(Part::hide);
    }
}

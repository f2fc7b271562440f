package dev.keel.gameplay.animation;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.scene.AssetFile;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Named bones, parents first, and their bind pose. Of a glTF file, every node is a bone, with the node's number. */
public final class Skeleton {
    static final Skeleton NONE = new Skeleton(List.of(), false);

    /** Relative to each parent. */
    final float[] bind;

    final int[] parents;

    /** glTF multiplies matrices, so an uneven scale shears what is below it; Piccolo composes as transforms do. */
    final boolean shears;

    private final List<Bone> bones;
    private final Map<String, Integer> byName = new LinkedHashMap<>();

    record Bone(String name, int parent, Transform bind, Matrix4fc inverseBind, boolean isJoint) {}

    private Skeleton(List<Bone> bones, boolean shears) {
        this.bones = bones;
        this.shears = shears;
        parents = bones.stream().mapToInt(Bone::parent).toArray();
        bind = new float[bones.size() * Bones.STRIDE];
        for (int index = 0; index < bones.size(); index++) {
            Bone bone = bones.get(index);
            Bones.write(bone.bind(), bind, index);
            // A mesh often has the name of the joint that moves it.
            byName.merge(bone.name(), index, (first, later) -> bone.isJoint() && !isJoint(first) ? later : first);
        }
    }

    static Skeleton of(Gltf model) {
        boolean skinned = model.nodes().stream().anyMatch(Gltf.Node::isJoint);
        return new Skeleton(
                model.nodes().stream()
                        .map(node -> new Bone(
                                node.name(),
                                node.parent(),
                                node.local(),
                                new Matrix4f(node.rest()).invertAffine(),
                                node.isJoint() || !skinned))
                        .toList(),
                true);
    }

    /** Reads Piccolo's {@code .skeleton.json}. */
    static Skeleton read(AssetFile file) {
        List<Bone> bones = new ArrayList<>();
        for (JsonCursor bone :
                PiccoloJson.rootOf(file).get("bones_map").required().elements()) {
            int index = bones.size();
            if (bone.get("index").integer(index) != index) {
                throw bone.get("index").fail("expected " + index + ", the bone's position in the list");
            }
            int parent = bone.get("parent_index").integer(0);
            JsonCursor pose = bone.get("binding_pose");
            Transform bind = new Transform();
            PiccoloJson.vector(pose.get("position"), 0, bind.position);
            PiccoloJson.rotation(pose.get("rotation"), bind.rotation);
            PiccoloJson.vector(pose.get("scale"), 1, bind.scale);
            bones.add(new Bone(
                    bone.get("name").text(""),
                    parent >= 0 && parent < index ? parent : -1,
                    bind,
                    PiccoloJson.matrix(bone.get("tpose_matrix")),
                    true));
        }
        return new Skeleton(bones, false);
    }

    /** How many bones it has. They are numbered from 0. */
    public int size() {
        return parents.length;
    }

    /** The name of a bone. */
    public String name(int bone) {
        return bones.get(bone).name();
    }

    /** A smaller number, or -1 for a root. */
    public int parent(int bone) {
        return parents[bone];
    }

    /** The bone of that name, or -1. */
    public int indexOf(String name) {
        return byName.getOrDefault(name, -1);
    }

    /** From the skeleton's space to the bone's, in the bind pose. */
    public Matrix4fc inverseBind(int bone) {
        return bones.get(bone).inverseBind();
    }

    /** False for a node that no skin uses, in a glTF file that has skins. */
    public boolean isJoint(int bone) {
        return bones.get(bone).isJoint();
    }

    Problem noSuchBone(String name) {
        return Problem.error("the skeleton has no bone '" + name + "'").withFix(Names.suggest(name, byName.keySet()));
    }
}

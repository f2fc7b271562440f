package dev.keel.gameplay.internal.gltf;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;

/** A file's nodes, renumbered so that parents come first. */
final class Hierarchy {
    final List<Gltf.Node> nodes;
    private final JsonCursor all;

    /** The file's numbers in the new order, and the reverse. */
    private final List<Integer> order = new ArrayList<>();

    private final int[] renumbered;
    private final BitSet shown = new BitSet();

    Hierarchy(JsonCursor root) {
        all = root.get("nodes");
        int[] parents = parents();
        renumbered = new int[parents.length];
        Arrays.fill(renumbered, -1);
        IntStream.range(0, parents.length).filter(node -> parents[node] < 0).forEach(order::add);
        BitSet joints = new BitSet();
        for (JsonCursor skin : root.get("skins").elements()) {
            skin.get("joints").elements().forEach(joint -> joints.set(joint.indexInto(all)));
        }
        List<Gltf.Node> read = new ArrayList<>();
        BitSet inScene = sceneRoots(root);
        for (int i = 0; i < order.size(); i++) {
            int original = order.get(i);
            JsonCursor node = all.at(original);
            int parent = parents[original] < 0 ? -1 : renumbered[parents[original]];
            renumbered[original] = i;
            shown.set(i, inScene.get(original) || (parent >= 0 && shown.get(parent)));
            Transform local = localOf(node);
            Matrix4f rest = new Matrix4f().translationRotateScale(local.position, local.rotation, local.scale);
            if (parent >= 0) {
                rest.mulLocal(read.get(parent).rest());
            }
            if (!rest.isFinite()) {
                throw node.fail("its transform is too large");
            }
            read.add(
                    new Gltf.Node(node.get("name").text("node" + original), parent, local, rest, joints.get(original)));
            node.get("children").elements().forEach(child -> order.add(child.indexInto(all)));
        }
        for (int original = 0; original < parents.length; original++) {
            if (renumbered[original] < 0) {
                throw all.at(original).fail("its ancestors go round in a circle");
            }
        }
        nodes = List.copyOf(read);
    }

    /** The new number of the node that the file's JSON names. */
    int numberOf(JsonCursor reference) {
        return renumbered[reference.indexInto(all)];
    }

    JsonCursor sourceOf(int node) {
        return all.at(order.get(node));
    }

    boolean isShown(int node) {
        return shown.get(node);
    }

    private int[] parents() {
        int[] parents = new int[all.size()];
        Arrays.fill(parents, -1);
        for (int node = 0; node < parents.length; node++) {
            for (JsonCursor child : all.at(node).get("children").elements()) {
                if (parents[child.indexInto(all)] >= 0) {
                    throw child.fail("node " + child.indexInto(all) + " has a parent already");
                }
                parents[child.indexInto(all)] = node;
            }
        }
        return parents;
    }

    /** A file with no scene shows everything. */
    private BitSet sceneRoots(JsonCursor root) {
        JsonCursor scenes = root.get("scenes");
        JsonCursor scene = root.get("scene").isPresent() ? root.get("scene").elementOf(scenes) : scenes.at(0);
        BitSet roots = new BitSet();
        roots.set(0, all.size(), !scene.isPresent());
        scene.get("nodes").elements().forEach(node -> roots.set(node.indexInto(all)));
        return roots;
    }

    private static Transform localOf(JsonCursor node) {
        Transform local = new Transform();
        if (node.get("matrix").isPresent()) {
            Matrix4f matrix = new Matrix4f().set(node.get("matrix").numbers(new float[16]));
            matrix.getTranslation(local.position);
            matrix.getScale(local.scale);
            local.scale.x *= matrix.determinant3x3() < 0 ? -1 : 1;
            matrix.scale(1 / local.scale.x, 1 / local.scale.y, 1 / local.scale.z)
                    .getNormalizedRotation(local.rotation);
        } else {
            float[] turn = node.get("rotation").numbers(0, 0, 0, 1);
            local.position.set(node.get("translation").numbers(0, 0, 0));
            local.rotation.set(turn[0], turn[1], turn[2], turn[3]);
            local.scale.set(node.get("scale").numbers(1, 1, 1));
        }
        local.rotation = Transforms.unit(local.rotation);
        return local;
    }
}

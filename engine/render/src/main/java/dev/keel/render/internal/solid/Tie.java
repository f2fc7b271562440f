package dev.keel.render.internal.solid;

import dev.keel.gameplay.animation.Skeleton;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Which bones move one part of a model. */
final class Tie {
    private final Part part;
    private final boolean bends;
    private final List<Joint> joints;
    private final Matrix4f[] matrices;

    /** @param inverseBind from the part's vertices to the bone's space */
    private record Joint(int bone, Matrix4fc inverseBind) {}

    private Tie(Part part, boolean bends, List<Joint> joints) {
        this.part = part;
        this.bends = bends;
        this.joints = joints;
        matrices = new Matrix4f[joints.size()];
        Arrays.setAll(matrices, unused -> new Matrix4f());
    }

    /**
     * Empty for a part that bones have nothing to do with.
     *
     * @param ownFile whether part and skeleton are of one file, whose nodes are then the bones
     * @throws ProblemException if the part has joints that this skeleton cannot move
     */
    static Optional<Tie> of(Part part, Skeleton skeleton, boolean ownFile) {
        Gltf.Piece piece = part.piece;
        if (piece == null) {
            return Optional.empty();
        }
        int[] used = piece.primitive().joints();
        Gltf.Skin skin = piece.skin();
        if (used != null && (skin != null || piece.node() < 0)) {
            int count = Arrays.stream(used).max().orElse(0) + 1;
            if (count > Shape.MOST_JOINTS) {
                throw unfit("it has " + count + " joints, and " + Shape.MOST_JOINTS + " can be drawn");
            }
            return Optional.of(new Tie(
                    part, true, skin == null ? byNumber(count, skeleton) : byNode(count, skin, skeleton, ownFile)));
        }
        return ownFile && piece.node() < skeleton.size()
                ? Optional.of(new Tie(part, false, List.of(new Joint(piece.node(), new Matrix4f()))))
                : Optional.empty();
    }

    private static List<Joint> byNumber(int count, Skeleton skeleton) {
        if (count > skeleton.size()) {
            throw unfit("it uses " + count + " bones, and the skeleton has " + skeleton.size());
        }
        return IntStream.range(0, count)
                .mapToObj(bone -> new Joint(bone, skeleton.inverseBind(bone)))
                .toList();
    }

    /** A joint that the skeleton lacks, such as one in a cape, is carried by the nearest above it that it has. */
    private static List<Joint> byNode(int count, Gltf.Skin skin, Skeleton skeleton, boolean ownFile) {
        List<Gltf.Node> nodes = skin.nodes();
        boolean same = ownFile && nodes.size() == skeleton.size();
        Joint[] joints = new Joint[count];
        boolean fits = false;
        for (int joint = 0; joint < count; joint++) {
            int node = skin.joints()[joint];
            Matrix4f inverseBind = new Matrix4f(skin.inverseBinds().get(joint));
            int bone = same ? node : skeleton.indexOf(nodes.get(node).name());
            fits |= bone >= 0;
            while (bone < 0 && node >= 0) {
                Gltf.Node lacking = nodes.get(node);
                inverseBind.mulLocal(new Matrix4f()
                        .translationRotateScale(
                                lacking.local().position, lacking.local().rotation, lacking.local().scale));
                node = lacking.parent();
                bone = node < 0 ? -1 : skeleton.indexOf(nodes.get(node).name());
            }
            joints[joint] = bone < 0
                    ? new Joint(0, inverseBind.mulLocal(skeleton.inverseBind(0)))
                    : new Joint(bone, inverseBind);
        }
        if (!fits) {
            throw unfit("the skeleton has none of its joints, such as '"
                    + nodes.get(skin.joints()[0]).name() + "'");
        }
        return List.of(joints);
    }

    private static ProblemException unfit(String cause) {
        return new ProblemException(Problem.error(cause));
    }

    /** @param bones each from a bone's space to the object's */
    void pull(Matrix4f[] bones) {
        for (int i = 0; i < matrices.length; i++) {
            Joint joint = joints.get(i);
            bones[joint.bone].mulAffine(joint.inverseBind, matrices[i]);
        }
        if (bends) {
            part.bend(matrices);
        } else {
            part.setNodePose(matrices[0]);
        }
    }

    /** Puts the part back at rest. */
    void release() {
        part.bend(new Matrix4f[0]);
    }
}

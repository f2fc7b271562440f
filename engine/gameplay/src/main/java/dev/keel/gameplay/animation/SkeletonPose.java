package dev.keel.gameplay.animation;

import dev.keel.scene.Transform;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Where each bone of a skeleton is, relative to its object. */
public final class SkeletonPose {
    /** Relative to each parent. */
    final float[] local;

    private final Skeleton skeleton;
    private final float[] model;

    /** The parent of the roots. */
    private final float[] origin = new float[Bones.STRIDE];

    SkeletonPose(Skeleton skeleton) {
        this.skeleton = skeleton;
        local = skeleton.bind.clone();
        model = new float[local.length];
    }

    /** The skeleton whose bones it places. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Puts a bone's transform into {@code dest}. */
    public Transform bone(int bone, Transform dest) {
        Bones.read(model, bone, dest);
        if (skeleton.shears) {
            // One ancestor at a time, which finds the place that the matrices give.
            Vector3f place = dest.position.zero();
            for (int above = bone; above >= 0; above = skeleton.parent(above)) {
                carry(place, local, above);
            }
            carry(place, origin, 0);
        }
        return dest;
    }

    /** Sets a matrix for each bone, which takes a point from that bone's space to the object's. */
    public void matrices(Matrix4f[] dest) {
        for (int bone = 0; bone < skeleton.size(); bone++) {
            int parent = skeleton.parent(bone);
            if (skeleton.shears && parent >= 0) {
                dest[parent].mulAffine(matrix(local, bone, dest[bone]), dest[bone]);
            } else {
                matrix(model, bone, dest[bone]);
            }
        }
    }

    void compose(Transform skeletonInObject) {
        Bones.write(skeletonInObject, origin, 0);
        int[] parents = skeleton.parents;
        for (int bone = 0; bone < parents.length; bone++) {
            int parent = parents[bone];
            Bones.compose(parent < 0 ? origin : model, Math.max(parent, 0), local, model, bone);
        }
    }

    private static void carry(Vector3f point, float[] bones, int bone) {
        Transform step = Bones.read(bones, bone, new Transform());
        point.mul(step.scale).rotate(step.rotation).add(step.position);
    }

    private static Matrix4f matrix(float[] bones, int bone, Matrix4f dest) {
        int at = bone * Bones.STRIDE;
        return dest.translationRotateScale(
                bones[at],
                bones[at + 1],
                bones[at + 2],
                bones[at + 3],
                bones[at + 4],
                bones[at + 5],
                bones[at + 6],
                bones[at + 7],
                bones[at + 8],
                bones[at + 9]);
    }
}

package dev.keel.gameplay.internal.gltf;

/** The four joints that pull hardest on each vertex. A slot that no joint fills has joint 0 at weight 0. */
final class Influences {
    final int[] joints;
    final float[] weights;

    Influences(int vertices) {
        joints = new int[4 * vertices];
        weights = new float[joints.length];
    }

    /** Offers four more for each vertex. Exporters leave any number beside a weight of 0, so those are passed over. */
    void add(int[] moreJoints, float[] moreWeights) {
        for (int offered = 0; offered < joints.length; offered++) {
            int first = offered / 4 * 4;
            int weakest = first;
            for (int slot = first + 1; slot < first + 4; slot++) {
                weakest = weights[slot] < weights[weakest] ? slot : weakest;
            }
            if (moreWeights[offered] > weights[weakest]) {
                joints[weakest] = moreJoints[offered];
                weights[weakest] = moreWeights[offered];
            }
        }
    }

    /** Makes each vertex's weights add up to 1. One that has none follows the first joint. */
    void normalize() {
        for (int at = 0; at < weights.length; at += 4) {
            double sum = (double) weights[at] + weights[at + 1] + weights[at + 2] + weights[at + 3];
            for (int i = 0; i < 4; i++) {
                weights[at + i] = sum > 0 ? (float) (weights[at + i] / sum) : i == 0 ? 1 : 0;
            }
        }
    }
}

package dev.keel.bench.animation;

import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A skeleton and two clips of random keys. Every bone has a position, a rotation and a scale in every frame. */
final class Dancer {
    static final int BONES = 58;
    static final int CLIPS = 2;
    static final int FRAMES = 31;
    static final float SECONDS = 1;

    /** The second clip's share of the blend. */
    static final float BLEND = 0.4f;

    record Keyframe(Vector3f position, Quaternionf rotation, Vector3f scale) {}

    /** By clip, bone and frame. */
    final Keyframe[][][] keys = new Keyframe[CLIPS][BONES][FRAMES];

    Dancer() {
        Random random = new Random(1);
        for (Keyframe[][] clip : keys) {
            for (Keyframe[] bone : clip) {
                Vector3f axis = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat()).normalize();
                float lead = 6 * random.nextFloat();
                for (int frame = 0; frame < FRAMES; frame++) {
                    float swing = (float) Math.sin(lead + 2 * Math.PI * frame / (FRAMES - 1));
                    bone[frame] = new Keyframe(
                            new Vector3f(0, 0.2f, 0).fma(0.01f * swing, axis),
                            new Quaternionf().rotationAxis(0.6f * swing, axis),
                            new Vector3f(1 + 0.01f * swing));
                }
            }
        }
    }

    /** Chains of four, each of which branches off an earlier bone. */
    static int parentOf(int bone) {
        return bone % 4 == 0 && bone > 0 ? bone / 4 : bone - 1;
    }

    static float[] times() {
        float[] times = new float[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            times[frame] = SECONDS * frame / (FRAMES - 1);
        }
        return times;
    }
}

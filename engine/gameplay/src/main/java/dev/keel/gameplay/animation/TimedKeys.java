package dev.keel.gameplay.animation;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.gltf.Gltf.Channel;
import dev.keel.gameplay.internal.gltf.Gltf.Interpolation;
import java.util.List;

/** A glTF animation, in which each channel has its own times and its own way between them. */
final class TimedKeys implements Recording {
    /** Between rotations this close, the chord is within a hundredth of a degree of the arc. */
    private static final float NEARLY_PARALLEL = 0.995f;

    private final float[] bind;
    private final Channel[] channels;
    private final int[] bones;
    private final float seconds;

    /** Each channel moves the bone at its position, or nothing if that is -1. */
    TimedKeys(Skeleton skeleton, List<Channel> channels, int[] bones) {
        bind = skeleton.bind;
        this.channels = channels.toArray(Channel[]::new);
        this.bones = bones;
        float last = 0;
        for (Channel channel : channels) {
            last = Math.max(last, channel.times()[channel.times().length - 1]);
        }
        seconds = last;
    }

    @Override
    public float seconds() {
        return seconds;
    }

    @Override
    public void sample(float phase, float[] dest) {
        System.arraycopy(bind, 0, dest, 0, bind.length);
        float time = phase * seconds;
        float[] times = null;
        int key = 0;
        float span = 0;
        float share = 0;
        for (int i = 0; i < channels.length; i++) {
            Channel channel = channels[i];
            // Exporters give most channels the very same times.
            if (channel.times() != times) {
                times = channel.times();
                key = lastKeyBy(times, time);
                span = key + 1 < times.length && time > times[key] ? times[key + 1] - times[key] : 0;
                share = span > 0 ? (time - times[key]) / span : 0;
            }
            if (bones[i] >= 0) {
                apply(channel, key, share, span, dest, bones[i] * Bones.STRIDE);
            }
        }
    }

    /** The first key, if the time is before it. */
    private static int lastKeyBy(float[] times, float time) {
        int low = 0;
        for (int high = times.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private static void apply(Channel channel, int key, float share, float span, float[] dest, int bone) {
        boolean turns = channel.target() == Gltf.Target.ROTATION;
        int at = bone + (turns ? Bones.ROTATION : channel.target() == Gltf.Target.SCALE ? Bones.SCALE : Bones.POSITION);
        int width = turns ? 4 : 3;
        float[] values = channel.values();
        boolean cubic = channel.interpolation() == Interpolation.CUBICSPLINE;
        int from = (cubic ? 3 * key + 1 : key) * width;
        if (share == 0 || channel.interpolation() == Interpolation.STEP) {
            System.arraycopy(values, from, dest, at, width);
        } else if (cubic) {
            hermite(values, from, width, share, span, dest, at);
        } else if (turns) {
            slerp(values, from, share, dest, at);
        } else {
            for (int i = 0; i < 3; i++) {
                dest[at + i] = (1 - share) * values[from + i] + share * values[from + 3 + i];
            }
        }
        if (turns) {
            Bones.setRotation(dest, at, dest[at], dest[at + 1], dest[at + 2], dest[at + 3]);
        }
    }

    /** From {@code from} on are a value, its slope, the next value's slope, and that value. */
    private static void hermite(float[] values, int from, int width, float t, float span, float[] dest, int at) {
        float arrived = t * t * (3 - 2 * t);
        float leaving = span * t * (1 - t) * (1 - t);
        float arriving = span * t * t * (t - 1);
        for (int i = 0; i < width; i++) {
            dest[at + i] = (1 - arrived) * values[from + i]
                    + leaving * values[from + width + i]
                    + arriving * values[from + 2 * width + i]
                    + arrived * values[from + 3 * width + i];
        }
    }

    /** The result has the right direction, and any length. */
    private static void slerp(float[] values, int from, float share, float[] dest, int at) {
        float dot = 0;
        for (int i = 0; i < 4; i++) {
            dot += values[from + i] * values[from + 4 + i];
        }
        float kept = 1 - share;
        float turn = share;
        if (Math.abs(dot) < NEARLY_PARALLEL) {
            // Strict, since the JIT's own sine may differ from the interpreter's, and a run must repeat.
            double angle = StrictMath.acos(Math.abs(dot));
            kept = (float) StrictMath.sin(kept * angle);
            turn = (float) StrictMath.sin(turn * angle);
        }
        turn = dot < 0 ? -turn : turn;
        for (int i = 0; i < 4; i++) {
            dest[at + i] = kept * values[from + i] + turn * values[from + 4 + i];
        }
    }
}

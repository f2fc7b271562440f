package dev.keel.gameplay.animation;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Clip} with its files loaded. Weights and lengths are read from the clip each time, so a script may change them. */
final class Playable {
    /**
     * One motion of a blend, or the only one.
     *
     * @param excluded the bones that it leaves alone
     * @param basic the clip that it was declared as, if it was
     */
    record Part(
            Recording recording, BitSet excluded, @Nullable BasicClip basic) {}

    final Clip clip;
    final Part[] parts;
    private final boolean masked;

    /** Where in a blend space each part plays alone; empty for anything else. */
    private final float[] stops;

    Playable(Clip clip, List<Part> parts, float[] stops) {
        this.clip = clip;
        this.parts = parts.toArray(Part[]::new);
        this.stops = stops;
        masked = parts.stream().anyMatch(part -> !part.excluded().isEmpty());
    }

    static Playable of(BasicClip clip, Recording recording) {
        return new Playable(clip, List.of(new Part(recording, new BitSet(), clip)), new float[0]);
    }

    float firstPhase() {
        return clip instanceof BlendState blend ? Math.min(1, numberAt(blend.blendRatio, 0, 0)) : 0;
    }

    /** The weighted mean of its parts' lengths, for a value of a blend space's parameter. */
    float seconds(float value) {
        float weights = 0;
        float seconds = 0;
        for (int part = 0; part < parts.length; part++) {
            float weight = weightOf(part, value);
            weights += weight;
            seconds += weight * secondsOf(part);
        }
        return weights > 0 ? seconds / weights : secondsOf(0);
    }

    /** Starts from the first part's pose, and moves each bone towards each later part's by its share of the weight so far. */
    void sample(float phase, float value, float[] dest, int bones, Scratch scratch) {
        int first = masked ? 0 : firstWithWeight(value);
        parts[first].recording().sample(phase, dest);
        float total = weightOf(first, value);
        if (masked) {
            for (int bone = 0; bone < bones; bone++) {
                scratch.weights[bone] = parts[first].excluded().get(bone) ? 0 : total;
            }
        }
        for (int part = first + 1; part < parts.length; part++) {
            float weight = weightOf(part, value);
            if (weight > 0) {
                parts[part].recording().sample(phase, scratch.part);
                total += weight;
                if (masked) {
                    mixMasked(parts[part].excluded(), weight, dest, bones, scratch);
                } else {
                    Bones.mix(dest, scratch.part, weight / total, dest, bones);
                }
            }
        }
    }

    private static void mixMasked(BitSet excluded, float weight, float[] dest, int bones, Scratch scratch) {
        for (int bone = excluded.nextClearBit(0); bone < bones; bone = excluded.nextClearBit(bone + 1)) {
            scratch.weights[bone] += weight;
            Bones.mixBone(dest, scratch.part, weight / scratch.weights[bone], dest, bone);
        }
    }

    private int firstWithWeight(float value) {
        for (int part = 0; part < parts.length; part++) {
            if (weightOf(part, value) > 0) {
                return part;
            }
        }
        return 0;
    }

    private float weightOf(int part, float value) {
        if (stops.length == 0) {
            return clip instanceof BlendState blend ? numberAt(blend.blendWeight, part, 1) : 1;
        }
        int neighbour = value < stops[part] ? part - 1 : part + 1;
        return neighbour < 0 || neighbour == stops.length
                ? 1
                : Math.max(0, (stops[neighbour] - value) / (stops[neighbour] - stops[part]));
    }

    private float secondsOf(int part) {
        float given = clip instanceof BlendState blend ? numberAt(blend.blendClipFileLength, part, 0) : 0;
        BasicClip basic = parts[part].basic();
        if (given == 0 && basic != null) {
            given = basic.clipFileLength;
        }
        return given > 0 ? given : parts[part].recording().seconds();
    }

    /** What is negative or not finite counts as 0. */
    private static float numberAt(List<Float> numbers, int index, float absent) {
        float number = index < numbers.size() ? numbers.get(index) : absent;
        return number > 0 && number <= Float.MAX_VALUE ? number : 0;
    }
}

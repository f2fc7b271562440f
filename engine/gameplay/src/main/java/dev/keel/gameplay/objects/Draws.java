package dev.keel.gameplay.objects;

import java.util.List;
import java.util.random.RandomGenerator;

/** A spawner's draws. Where there is no choice, none is used up. */
final class Draws {
    private Draws() {}

    static <T> T pick(RandomGenerator random, List<T> choices) {
        return choices.get(choices.size() == 1 ? 0 : random.nextInt(choices.size()));
    }

    /** @param step above 0, the smaller end plus whole steps are drawn, all equally likely */
    static float between(RandomGenerator random, float one, float other, float step) {
        float low = Math.min(one, other);
        float span = Math.abs(other - one);
        if (span == 0) {
            return low;
        }
        if (step > 0) {
            // The allowance keeps the far end of 0 to 0.3 in steps of 0.1.
            double choices = Math.floor(span / step + 1e-4) + 1;
            return low + step * (float) Math.floor(random.nextDouble() * choices);
        }
        return low + span * random.nextFloat();
    }
}

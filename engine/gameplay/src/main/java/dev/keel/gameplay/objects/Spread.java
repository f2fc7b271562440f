package dev.keel.gameplay.objects;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Numbers to draw one from. */
@Reflect
public final class Spread {
    /** The lowest. */
    public float min;

    /** Without it, the number is always {@link #min}. */
    public @Nullable Float max;

    /** Above 0, only {@link #min} plus whole steps are drawn. */
    @Range(min = 0)
    public float step;

    public Spread() {}

    /** Any number between these. */
    public Spread(float min, float max) {
        this.min = min;
        this.max = max;
    }

    float draw(RandomGenerator random) {
        return max == null ? min : Draws.between(random, min, max, step);
    }

    int drawWhole(RandomGenerator random) {
        return Math.round(max == null ? min : Draws.between(random, min, max, Math.max(step, 1)));
    }
}

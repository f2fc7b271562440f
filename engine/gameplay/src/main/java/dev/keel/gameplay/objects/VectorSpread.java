package dev.keel.gameplay.objects;

import dev.keel.reflect.Reflect;
import java.util.random.RandomGenerator;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Vectors to draw one from, each axis on its own. */
@Reflect
public final class VectorSpread {
    /** The lowest on each axis. */
    public Vector3f min = new Vector3f();

    /** Without it, the vector is always {@link #min}. */
    public @Nullable Vector3f max;

    /** On an axis where it is above 0, only {@link #min} plus whole steps are drawn. */
    public Vector3f step = new Vector3f();

    public VectorSpread() {}

    /** Any vector in the box between these. */
    public VectorSpread(Vector3f min, Vector3f max) {
        this.min.set(min);
        this.max = new Vector3f(max);
    }

    void draw(RandomGenerator random, Vector3f dest) {
        dest.set(min);
        if (max != null) {
            dest.x = Draws.between(random, min.x, max.x, step.x);
            dest.y = Draws.between(random, min.y, max.y, step.y);
            dest.z = Draws.between(random, min.z, max.z, step.z);
        }
    }
}

package dev.keel.render.internal.frame;

import dev.keel.ecs.Entity;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A ray in world space, and the nearest object that it has met so far. */
public final class Probe {
    public final Vector3fc origin;

    /** Of unit length. */
    public final Vector3fc direction;

    private @Nullable Entity nearest;
    private float distance = Float.POSITIVE_INFINITY;

    public Probe(Vector3fc origin, Vector3fc direction) {
        this.origin = origin;
        this.direction = direction;
    }

    /** A negative distance is a miss. */
    public void meet(Entity entity, float at) {
        if (at >= 0 && at < distance) {
            nearest = entity;
            distance = at;
        }
    }

    public @Nullable Entity nearest() {
        return nearest;
    }

    public float distance() {
        return distance;
    }
}

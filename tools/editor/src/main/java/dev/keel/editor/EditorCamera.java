package dev.keel.editor;

import dev.keel.render.internal.window.Eye;
import dev.keel.scene.Up;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The editor's own view: it looks at a pivot from a distance, in perspective or flat. */
final class EditorCamera {
    private static final float FOV = 70;
    private static final float STEEPEST = 1.56f;
    private static final float NEAREST = 0.01f;
    private static final float FARTHEST = 1e6f;

    /** The width that it sees for each unit of distance. */
    private static final float SPREAD = 2 * (float) Math.tan(Math.toRadians(FOV) / 2);

    final Vector3f pivot = new Vector3f();

    private Up up = Up.Y;
    private float distance = 12;

    /** Radians to the left of the scene's forward, and below level. */
    private float yaw = 0.5f;

    private float pitch = 0.3f;
    private boolean flat;

    /** A game's flat camera, whose depth is kept, since parallax and what is seen depend on it. */
    private @Nullable Eye flatLike;

    void setUp(Up up) {
        this.up = up;
    }

    boolean isFlat() {
        return flat;
    }

    void setFlat(boolean flat) {
        this.flat = flat;
    }

    float distance() {
        return distance;
    }

    Eye eye() {
        Vector3f ahead = ahead();
        Quaternionf rotation = new Quaternionf().lookAlong(ahead, up.up()).conjugate();
        if (!flat) {
            return new Eye(
                    new Vector3f(pivot).fma(-distance, ahead),
                    rotation,
                    false,
                    FOV,
                    Math.max(0.02f, distance / 200),
                    Math.max(1000, distance * 50));
        } else if (flatLike == null) {
            return new Eye(new Vector3f(pivot), rotation, true, distance * SPREAD, -1000, 1000);
        }
        Vector3f position = new Vector3f(pivot).fma(flatLike.position().dot(ahead) - pivot.dot(ahead), ahead);
        return new Eye(position, rotation, true, distance * SPREAD, flatLike.near(), flatLike.far());
    }

    private Vector3f ahead() {
        if (flat) {
            return new Vector3f(up.forward());
        }
        return new Vector3f(up.forward())
                .mul((float) Math.cos(yaw))
                .fma((float) Math.sin(yaw), up.left())
                .mul((float) Math.cos(pitch))
                .fma((float) -Math.sin(pitch), up.up());
    }

    /** Takes up where another view is. */
    void copy(Eye other) {
        Vector3f ahead = other.rotation().transform(new Vector3f(0, 0, -1));
        flat = other.flat();
        if (flat) {
            flatLike = other;
            setDistance(other.span() / SPREAD);
            pivot.set(other.position());
        } else {
            yaw = (float) Math.atan2(ahead.dot(up.left()), ahead.dot(up.forward()));
            pitch = Math.max(-STEEPEST, Math.min(STEEPEST, org.joml.Math.safeAsin(-ahead.dot(up.up()))));
            pivot.set(other.position()).fma(distance, ahead());
        }
    }

    void orbit(float right, float down) {
        yaw -= right;
        pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pitch + down));
    }

    /** Turns on the spot. */
    void look(float right, float down) {
        pivot.fma(-distance, ahead());
        orbit(right, down);
        pivot.fma(distance, ahead());
    }

    /** By shares of the width that it sees at the pivot. */
    void move(float right, float above, float ahead) {
        pivot.add(eye().rotation().transform(new Vector3f(right, above, -ahead)).mul(distance * SPREAD));
    }

    /** Keeps in its place the point that is so far from the middle of the picture, in shares of its width. */
    void zoom(float factor, float right, float above) {
        move(right, above, 0);
        setDistance(distance * factor);
        move(-right, -above, 0);
    }

    /** Fits a ball into a picture of this width for each unit of height. */
    void frame(Vector3fc centre, float radius, float aspect) {
        if (centre.isFinite()) {
            pivot.set(centre);
        }
        if (radius > 0) {
            setDistance(3 * radius * Math.max(1, aspect) / SPREAD);
        }
    }

    private void setDistance(float wanted) {
        distance = Math.max(NEAREST, Math.min(FARTHEST, wanted));
    }
}

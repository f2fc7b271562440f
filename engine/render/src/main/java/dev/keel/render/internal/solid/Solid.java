package dev.keel.render.internal.solid;

import dev.keel.ecs.Entity;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** One shape with one look, somewhere in the world. It keeps itself in the batch that can draw it. */
final class Solid {
    /** In its batch. */
    int slot;

    final Shape shape;
    private final Batches batches;
    private final Looks.Source look;
    private final @Nullable Entity owner;
    private final boolean casts;
    private Vector4f bounds;
    private @Nullable Joints joints;
    private @Nullable Batch batch;

    Solid(Batches batches, Shape shape, Looks.Source look, @Nullable Entity owner, boolean casts) {
        this.batches = batches;
        this.shape = shape;
        this.look = look;
        this.owner = owner;
        this.casts = casts;
        bounds = shape.bounds;
    }

    /** Takes effect with the next {@link #show}. Returns false, and straightens it, if it has no joints or is given none. */
    boolean bend(Matrix4fc[] matrices) {
        if (shape.joints() == 0 || matrices.length == 0) {
            joints = null;
            bounds = shape.bounds;
            return false;
        }
        if (joints == null) {
            joints = new Joints(shape.joints());
        }
        joints.set(matrices);
        bounds = shape.boundsUnder(matrices);
        return true;
    }

    /**
     * Hides it if it would be invisible or is nowhere.
     *
     * @param tint linear
     */
    void show(Matrix4f pose, Vector4fc tint) {
        Vector4f ball = new Vector4f();
        Shape.move(bounds, pose, ball);
        if (!(ball.isFinite() && tint.w() > 0)) {
            hide();
            return;
        }
        boolean mirrored = pose.determinant3x3() < 0;
        boolean faded = tint.w() < 1;
        Batch own = batch;
        if (own == null || own.key.mirrored() != mirrored || own.key.faded() != faded || own.key.joints() != joints) {
            hide();
            own = batches.of(new Batch.Key(shape, look, owner, joints, casts, mirrored, faded));
            own.add(this);
            batch = own;
        }
        own.write(slot, pose, tint, ball);
    }

    boolean isBent() {
        return joints != null;
    }

    void hide() {
        if (batch != null) {
            batch.remove(this);
            batch = null;
        }
    }
}

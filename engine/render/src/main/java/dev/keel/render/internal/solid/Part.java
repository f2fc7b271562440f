package dev.keel.render.internal.solid;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.render.internal.frame.Probe;
import dev.keel.scene.Asset;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What one piece of a mesh file, or one shape, is to an object's {@link Model}. */
final class Part {
    /** Null for a shape or a stand-in. */
    final @Nullable Asset file;

    /** Null for a shape or a placeholder. */
    final Gltf.@Nullable Piece piece;

    private final Solid solid;

    /** From its vertices into the space of its file. */
    private final Matrix4f node = new Matrix4f();

    /** From that into the object's. */
    private final Matrix4f offset = new Matrix4f();

    private final Matrix4f both = new Matrix4f();
    private final Vector4f tint = new Vector4f(1);

    Part(Solid solid, Matrix4fc rest, @Nullable Asset file, Gltf.@Nullable Piece piece) {
        this.solid = solid;
        this.file = file;
        this.piece = piece;
        setNodePose(rest);
    }

    /** Moves it whole, in place of its piece's rest pose. It shows at the next {@link Model#place}. */
    void setNodePose(Matrix4fc pose) {
        offset.mulAffine(node.set(pose), both);
    }

    /**
     * Moves each vertex by its joints. It shows at the next {@link Model#place}.
     *
     * @param joints each from the piece's vertices into the space of its file; with none, it is at rest
     */
    void bend(Matrix4fc[] joints) {
        if (piece != null) {
            setNodePose(solid.bend(joints) ? new Matrix4f() : piece.rest());
        }
    }

    void dress(Matrix4fc offset, Vector4f tint) {
        this.offset.set(offset).mulAffine(node, both);
        this.tint.set(tint);
    }

    void place(Matrix4f object, Matrix4f scratch) {
        solid.show(object.mulAffine(both, scratch), tint);
    }

    /** How far along a ray it is met, taken as at rest if it is bent; negative if it is not. */
    float distance(Matrix4f object, Probe probe) {
        Matrix4f pose = unbent(object);
        Vector4f ball = new Vector4f();
        Shape.move(solid.shape.bounds, pose, ball);
        if (!Intersectionf.testRaySphere(
                probe.origin, probe.direction, new Vector3f(ball.x, ball.y, ball.z), ball.w * ball.w)) {
            return -1;
        }
        pose.invertAffine();
        return solid.shape.distance(
                pose.transformPosition(probe.origin, new Vector3f()),
                pose.transformDirection(probe.direction, new Vector3f()));
    }

    Matrix4f box(Matrix4f object) {
        return unbent(object).mulAffine(solid.shape.box);
    }

    private Matrix4f unbent(Matrix4f object) {
        Matrix4f pose = object.mulAffine(both, new Matrix4f());
        return piece != null && solid.isBent() ? pose.mulAffine(piece.rest()) : pose;
    }

    void hide() {
        solid.hide();
    }
}

package dev.keel.render.internal.sprite;

import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Probe;
import dev.keel.render.internal.frame.Projection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Works out where a view shows sprites and texts, as {@code Quad.vert} does. */
final class Rectangles {
    private final Quads quads;
    private final FrameView view;
    private final float down;

    /** @param down the sign of Y towards the bottom of a picture */
    Rectangles(Quads quads, FrameView view, float down) {
        this.quads = quads;
        this.view = view;
        this.down = down;
    }

    /** How far along the ray it meets an item; negative if it does not. */
    float distance(Item item, Probe probe) {
        Matrix4f box = around(item);
        Vector3f across = box.getColumn(0, new Vector3f());
        box.setColumn(
                2, new Vector4f(across.cross(box.getColumn(1, new Vector3f())).normalize(), 0));
        box.invertAffine();
        Vector3f origin = box.transformPosition(probe.origin, new Vector3f());
        Vector3f direction = box.transformDirection(probe.direction, new Vector3f());
        float distance = -origin.z / direction.z;
        origin.fma(distance, direction);
        return Math.abs(origin.x) <= 1 && Math.abs(origin.y) <= 1 ? distance : -1;
    }

    /** Takes the square from -1 to 1 to a rectangle around the quads of an item that has some. */
    Matrix4f around(Item item) {
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, 0);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY, 0);
        for (int slot : item.slots) {
            Vector4f box = quads.texel(slot, Quads.BOX_TEXEL);
            for (int far = 0; far <= 1; far++) {
                Vector3f corner = new Vector3f(box.x + far * box.z, (box.y + far * box.w) * down, 0);
                least.min(corner);
                most.max(corner);
            }
        }
        return pose(item)
                .translate(least.lerp(most, 0.5f, new Vector3f()))
                .scale(most.sub(least).mul(0.5f));
    }

    private Matrix4f pose(Item item) {
        Vector4f x = quads.texel(item.slots[0], Quads.X_TEXEL);
        Vector4f y = quads.texel(item.slots[0], Quads.Y_TEXEL);
        int flags = (int) quads.texel(item.slots[0], Quads.FLAGS_TEXEL).z;
        Vector3f fromEye = new Vector3f(item.position).sub(view.eye);
        float scale = 1;
        if (view.projection instanceof Projection.Orthographic) {
            float factor = depthFactor(fromEye.dot(view.rotation.transform(new Vector3f(0, 0, -1))));
            fromEye.x *= x.w * ((flags & Quads.X_BY_DEPTH) != 0 ? factor : 1);
            fromEye.y *= y.w * ((flags & Quads.Y_BY_DEPTH) != 0 ? factor : 1);
            scale = (flags & Quads.SCALE_BY_DEPTH) != 0 ? factor : 1;
        }
        Matrix4f pose = new Matrix4f().translation(fromEye.add(view.eye)).scale(scale);
        if ((flags & Quads.BILLBOARD) != 0) {
            pose.rotate(view.rotation).scale(1, -down, 1);
        }
        return pose.mulAffine(new Matrix4f()
                .setColumn(0, new Vector4f(x.x, x.y, x.z, 0))
                .setColumn(1, new Vector4f(y.x, y.y, y.z, 0)));
    }

    private float depthFactor(float depth) {
        float far = view.projection.far();
        float halfway = far / 2;
        if (depth <= 0 || halfway <= 0) {
            return 1;
        }
        return depth < halfway ? halfway / depth : (far - depth) / halfway;
    }
}

package dev.keel.render.internal.frame;

import dev.keel.render.internal.gl.Size;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;

/** A view as it is being drawn: in pixels, and with its matrices. */
public final class Sight {
    public final Frame frame;
    public final FrameView view;

    /** Of the view's rectangle. */
    public final Size size;

    /** From the eye's own space, in which it looks along -Z, to clip space. */
    public final Matrix4fc projection;

    /** From the world to clip space. */
    public final Matrix4fc clip;

    /** Tells what is in sight, in world space. */
    public final FrustumIntersection frustum;

    public Sight(Frame frame, FrameView view, Size size) {
        this.frame = frame;
        this.view = view;
        this.size = size;
        projection = view.projection.matrix((float) size.width() / size.height());
        clip = new Matrix4f(projection)
                .rotate(view.rotation.conjugate(new Quaternionf()))
                .translate(-view.eye.x, -view.eye.y, -view.eye.z);
        frustum = new FrustumIntersection(clip);
    }
}

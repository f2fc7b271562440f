package dev.keel.render.internal.frame;

import com.jme3.math.Quaternion;
import com.jme3.renderer.Camera;
import dev.keel.render.internal.gl.Jme;
import dev.keel.render.internal.gl.Size;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Quaternionf;

/** A view as it is being drawn: in pixels, and with a camera. */
public final class Sight {
    /** jMonkeyEngine's cameras look along +Z, and Keel's along -Z. */
    private static final Quaternion ABOUT_TURN = new Quaternion(0, 1, 0, 0);

    public final Frame frame;
    public final FrameView view;

    /** Of the view's rectangle. */
    public final Size size;

    public final Camera camera;

    /** Tells what is in sight, in world space. */
    public final FrustumIntersection frustum;

    public Sight(Frame frame, FrameView view, Size size) {
        this.frame = frame;
        this.view = view;
        this.size = size;
        Projection lens = view.projection;
        boolean flat = lens instanceof Projection.Orthographic;
        float right = lens.halfWidth();
        float top = lens.halfHeight((float) size.width() / size.height());

        Quaternion gaze = new Quaternion();
        Jme.copy(view.rotation, gaze);
        camera = new Camera(size.width(), size.height());
        camera.setParallelProjection(flat);
        camera.setFrustum(lens.near(), lens.far(), -right, right, top, -top);
        camera.setFrame(Jme.vector(view.eye), gaze.mult(ABOUT_TURN));

        Matrix4f clip = flat
                ? new Matrix4f().ortho(-right, right, -top, top, lens.near(), lens.far())
                : new Matrix4f().frustum(-right, right, -top, top, lens.near(), lens.far());
        clip.rotate(new Quaternionf(-gaze.getX(), -gaze.getY(), -gaze.getZ(), gaze.getW()))
                .translate(-view.eye.x, -view.eye.y, -view.eye.z);
        frustum = new FrustumIntersection(clip);
    }
}

package dev.keel.render.internal.window;

import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Projection;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a {@link Preview} is seen from. It looks along its rotation's -Z, with that rotation's +Y up.
 *
 * @param flat whether it sees without perspective
 * @param span the horizontal field of view in degrees; if flat, the width that is seen
 */
public record Eye(Vector3fc position, Quaternionfc rotation, boolean flat, float span, float near, float far) {
    static Eye of(FrameView view) {
        Projection lens = view.projection;
        return new Eye(
                new Vector3f(view.eye),
                new Quaternionf(view.rotation),
                lens instanceof Projection.Orthographic,
                lens instanceof Projection.Perspective deep ? deep.fov() : 2 * lens.halfWidth(),
                lens.near(),
                lens.far());
    }

    /** From the world to its own space. */
    public Matrix4f view() {
        return new Matrix4f().translationRotate(position, rotation).invertAffine();
    }

    /** From its own space to clip space, in a picture of this width for each unit of height. */
    public Matrix4f projection(float aspect) {
        return lens(aspect).matrix(aspect);
    }

    FrameView toView(float aspect) {
        FrameView view = new FrameView();
        view.eye.set(position);
        view.rotation.set(rotation);
        view.projection = lens(aspect);
        view.sky = !flat;
        return view;
    }

    private Projection lens(float aspect) {
        return flat
                ? new Projection.Orthographic(span, span / aspect, near, far)
                : new Projection.Perspective(span, near, far);
    }
}

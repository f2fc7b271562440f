package dev.keel.render.internal.frame;

import org.joml.Matrix4f;

/** How a view flattens the world. It sees what is from {@code near} to {@code far} ahead of its eye. */
public sealed interface Projection {
    float near();

    float far();

    /** Half the width of what is seen at the near plane. */
    float halfWidth();

    /** Half its height, in a rectangle of this width for each unit of height. */
    float halfHeight(float aspect);

    /** From the eye's own space to clip space. */
    default Matrix4f matrix(float aspect) {
        float right = halfWidth();
        float top = halfHeight(aspect);
        return this instanceof Orthographic
                ? new Matrix4f().ortho(-right, right, -top, top, near(), far())
                : new Matrix4f().frustum(-right, right, -top, top, near(), far());
    }

    /** Distant things look smaller. The field of view is horizontal, in degrees. */
    record Perspective(float fov, float near, float far) implements Projection {
        @Override
        public float halfWidth() {
            return near * (float) Math.tan(Math.toRadians(Math.max(1, Math.min(179, fov))) / 2);
        }

        @Override
        public float halfHeight(float aspect) {
            return halfWidth() / aspect;
        }
    }

    /** A box of the world, stretched over the view's rectangle. */
    record Orthographic(float width, float height, float near, float far) implements Projection {
        @Override
        public float halfWidth() {
            return width / 2;
        }

        @Override
        public float halfHeight(float aspect) {
            return height / 2;
        }
    }
}

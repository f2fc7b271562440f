package dev.keel.render.internal.light;

import org.joml.Matrix4fc;

/** What keeps light out. */
public interface Casters {
    /**
     * Draws the depth of what is opaque and within a projection.
     *
     * @param forShadows whether to leave out what casts none
     */
    void drawDepth(Matrix4fc clip, boolean forShadows);
}

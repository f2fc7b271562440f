package dev.keel.render.internal.gl;

import com.jme3.renderer.lwjgl.LwjglGLExt;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33;

/** jMonkeyEngine calls these by the names of their extensions, which a driver need not keep once they are standard. */
final class Instancing extends LwjglGLExt {
    @Override
    public void glDrawArraysInstancedARB(int mode, int first, int count, int copies) {
        GL33.glDrawArraysInstanced(mode, first, count, copies);
    }

    @Override
    public void glDrawElementsInstancedARB(int mode, int count, int type, long offset, int copies) {
        GL33.glDrawElementsInstanced(mode, count, type, offset, copies);
    }

    @Override
    public void glVertexAttribDivisorARB(int attribute, int divisor) {
        if (GL.getCapabilities().OpenGL33) {
            GL33.glVertexAttribDivisor(attribute, divisor);
        } else {
            super.glVertexAttribDivisorARB(attribute, divisor);
        }
    }
}

package dev.keel.render.internal.gl;

import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import java.nio.IntBuffer;

/** Counts OpenGL's objects at the calls that make and delete them, so that no leak can hide. */
final class Tally {
    int objects;

    final LwjglGL gl = new LwjglGL() {
        @Override
        public void glGenBuffers(IntBuffer names) {
            objects += names.remaining();
            super.glGenBuffers(names);
        }

        @Override
        public void glDeleteBuffers(IntBuffer names) {
            objects -= names.remaining();
            super.glDeleteBuffers(names);
        }

        @Override
        public void glGenTextures(IntBuffer names) {
            objects += names.remaining();
            super.glGenTextures(names);
        }

        @Override
        public void glDeleteTextures(IntBuffer names) {
            objects -= names.remaining();
            super.glDeleteTextures(names);
        }

        @Override
        public int glCreateProgram() {
            objects++;
            return super.glCreateProgram();
        }

        @Override
        public void glDeleteProgram(int name) {
            objects--;
            super.glDeleteProgram(name);
        }

        @Override
        public int glCreateShader(int type) {
            objects++;
            return super.glCreateShader(type);
        }

        @Override
        public void glDeleteShader(int name) {
            objects--;
            super.glDeleteShader(name);
        }
    };

    final LwjglGLFboGL3 fbo = new LwjglGLFboGL3() {
        @Override
        public void glGenFramebuffersEXT(IntBuffer names) {
            objects += names.remaining();
            super.glGenFramebuffersEXT(names);
        }

        @Override
        public void glDeleteFramebuffersEXT(IntBuffer names) {
            objects -= names.remaining();
            super.glDeleteFramebuffersEXT(names);
        }

        @Override
        public void glGenRenderbuffersEXT(IntBuffer names) {
            objects += names.remaining();
            super.glGenRenderbuffersEXT(names);
        }

        @Override
        public void glDeleteRenderbuffersEXT(IntBuffer names) {
            // jMonkeyEngine also asks this for an attachment that is a texture, and so has no name of this kind.
            objects -= names.get(names.position()) > 0 ? 1 : 0;
            super.glDeleteRenderbuffersEXT(names);
        }
    };
}

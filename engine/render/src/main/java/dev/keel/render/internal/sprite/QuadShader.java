package dev.keel.render.internal.sprite;

import com.jme3.material.RenderState;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Jme;
import dev.keel.render.internal.gl.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL30;

/** Draws lists of quads. It issues the draw calls itself, since jMonkeyEngine cannot draw part of a buffer. */
final class QuadShader implements AutoCloseable {
    private static final int SHEET_UNIT = 0;
    private static final int QUADS_UNIT = 1;

    private final Gpu gpu;
    private final Quads quads;
    private final Shader shader = new Shader();
    private final RenderState covering = state(RenderState.BlendFunc.One);
    private final RenderState multiplying = state(RenderState.BlendFunc.Dst_Color);

    /** Has no attributes: the shader finds all it needs from the number of the vertex. */
    private int vertexArray;

    QuadShader(Gpu gpu, Quads quads) {
        this.gpu = gpu;
        this.quads = quads;
        shader.addSource(Shader.ShaderType.Vertex, "Quad.vert", source("Quad.vert"), "", "GLSL150");
        shader.addSource(Shader.ShaderType.Fragment, "Quad.frag", source("Quad.frag"), "", "GLSL150");
        set("Sheet", VarType.Int, SHEET_UNIT);
        set("Quads", VarType.Int, QUADS_UNIT);
    }

    private static String source(String name) {
        try (InputStream bytes = QuadShader.class.getResourceAsStream("/dev/keel/render/sprite/" + name)) {
            return new String(Objects.requireNonNull(bytes, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static RenderState state(RenderState.BlendFunc source) {
        RenderState state = new RenderState();
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setDepthWrite(false);
        state.setBlendMode(RenderState.BlendMode.Custom);
        RenderState.BlendFunc rest = RenderState.BlendFunc.One_Minus_Src_Alpha;
        state.setCustomBlendFactors(source, rest, RenderState.BlendFunc.One, rest);
        return state;
    }

    /**
     * Draws in the world.
     *
     * @param down the sign of Y towards the bottom of a picture
     */
    void draw(DrawList list, Sight sight, float down) {
        FrameView view = sight.view;
        set("OnScreen", VarType.Boolean, false);
        set("Flat", VarType.Boolean, view.projection instanceof Projection.Orthographic);
        set("Far", VarType.Float, view.projection.far());
        set("Eye", VarType.Vector3, Jme.vector(view.eye));
        set("Right", VarType.Vector3, Jme.vector(view.rotation.transform(new Vector3f(1, 0, 0))));
        set("Above", VarType.Vector3, Jme.vector(view.rotation.transform(new Vector3f(0, 1, 0))));
        set("Projection", VarType.Matrix4, Jme.matrix(sight.projection));
        draw(list, down);
    }

    /** Draws over a screen of this size, in units of which each is {@code scale} pixels. */
    void draw(DrawList list, Size screen, float scale, float down) {
        set("OnScreen", VarType.Boolean, true);
        set("Screen", VarType.Vector3, new com.jme3.math.Vector3f(screen.width(), screen.height(), scale));
        draw(list, down);
    }

    private void draw(DrawList list, float down) {
        Renderer renderer = gpu.renderer();
        set("Down", VarType.Float, down);
        renderer.setShader(shader);
        quads.bind(QUADS_UNIT);
        if (list.indices.isUpdateNeeded()) {
            renderer.updateBufferData(list.indices);
        }
        if (vertexArray == 0) {
            vertexArray = GL30.glGenVertexArrays();
        }
        int usual = GL30.glGetInteger(GL30.GL_VERTEX_ARRAY_BINDING);
        GL30.glBindVertexArray(vertexArray);
        try {
            GL30.glBindBuffer(GL30.GL_ELEMENT_ARRAY_BUFFER, list.indices.getId());
            for (DrawList.Batch batch : list.batches) {
                renderer.applyRenderState(batch.multiplies() ? multiplying : covering);
                renderer.setTexture(SHEET_UNIT, batch.sheet().texture());
                GL30.glDrawElements(
                        GL30.GL_TRIANGLES, batch.count(), GL30.GL_UNSIGNED_INT, (long) batch.first() * Integer.BYTES);
                gpu.countDrawCall();
            }
        } catch (TextureUnitException e) {
            throw new IllegalStateException("OpenGL has no first texture unit", e);
        } finally {
            GL30.glBindVertexArray(usual);
        }
    }

    private void set(String name, VarType type, Object value) {
        shader.getUniform("m_" + name).setValue(type, value);
    }

    @Override
    public void close() {
        gpu.release(shader);
        if (vertexArray != 0) {
            GL30.glDeleteVertexArrays(vertexArray);
        }
    }
}

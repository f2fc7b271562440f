package dev.keel.render.internal.sprite;

import com.jme3.material.RenderState;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.gl.Size;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL30;

/** Draws lists of quads. It issues the draw calls itself, since jMonkeyEngine cannot draw part of a buffer. */
final class QuadShader implements AutoCloseable {
    /** The sheet has the first. */
    private static final int QUADS_UNIT = 1;

    private final Gpu gpu;
    private final Quads quads;
    private final Program program;
    private final RenderState covering = state(RenderState.BlendFunc.One);
    private final RenderState multiplying = state(RenderState.BlendFunc.Dst_Color);

    /** Has no attributes: the shader finds all it needs from the number of the vertex. */
    private int vertexArray;

    QuadShader(Gpu gpu, Quads quads) {
        this.gpu = gpu;
        this.quads = quads;
        program = gpu.program("sprite/Quad");
        program.setInt("uQuads", QUADS_UNIT);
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
        program.set("uOnScreen", false);
        program.set("uFlat", view.projection instanceof Projection.Orthographic);
        program.set("uFar", view.projection.far());
        program.set("uEye", view.eye);
        program.set("uRight", view.rotation.transform(new Vector3f(1, 0, 0)));
        program.set("uAbove", view.rotation.transform(new Vector3f(0, 1, 0)));
        program.set("uProjection", sight.projection);
        draw(list, down);
    }

    /** Draws over a screen of this size, in units of which each is {@code scale} pixels. */
    void draw(DrawList list, Size screen, float scale, float down) {
        program.set("uOnScreen", true);
        program.set("uScreen", new Vector3f(screen.width(), screen.height(), scale));
        draw(list, down);
    }

    private void draw(DrawList list, float down) {
        program.set("uDown", down);
        quads.bind(QUADS_UNIT);
        if (list.indices.isUpdateNeeded()) {
            gpu.renderer().updateBufferData(list.indices);
        }
        if (vertexArray == 0) {
            vertexArray = GL30.glGenVertexArrays();
        }
        int usual = GL30.glGetInteger(GL30.GL_VERTEX_ARRAY_BINDING);
        GL30.glBindVertexArray(vertexArray);
        try {
            GL30.glBindBuffer(GL30.GL_ELEMENT_ARRAY_BUFFER, list.indices.getId());
            for (DrawList.Batch batch : list.batches) {
                program.setTexture("uSheet", batch.sheet().texture());
                gpu.use(program, batch.multiplies() ? multiplying : covering);
                GL30.glDrawElements(
                        GL30.GL_TRIANGLES, batch.count(), GL30.GL_UNSIGNED_INT, (long) batch.first() * Integer.BYTES);
                gpu.countDrawCall();
            }
        } finally {
            GL30.glBindVertexArray(usual);
        }
    }

    @Override
    public void close() {
        if (vertexArray != 0) {
            GL30.glDeleteVertexArrays(vertexArray);
        }
    }
}

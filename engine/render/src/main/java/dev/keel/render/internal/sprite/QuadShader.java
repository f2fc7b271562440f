package dev.keel.render.internal.sprite;

import com.jme3.material.RenderState;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.gl.Size;
import dev.keel.render.internal.shading.Parameters;
import dev.keel.render.internal.shading.UserShader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL30;

/** Draws lists of quads. It issues the draw calls itself, since jMonkeyEngine cannot draw part of a buffer. */
final class QuadShader implements AutoCloseable {
    private static final String PROGRAM = "sprite/Quad";

    /** The last that OpenGL promises. The sheet and a user's samplers take theirs from the first. */
    private static final int QUADS_UNIT = 15;

    private final RenderContext context;
    private final Gpu gpu;
    private final Quads quads;
    private final Parameters parameters;
    private final RenderState covering = state(RenderState.BlendFunc.One);
    private final RenderState multiplying = state(RenderState.BlendFunc.Dst_Color);

    /** Has no attributes: the shader finds all it needs from the number of the vertex. */
    private int vertexArray;

    private float down;
    private float time;

    QuadShader(RenderContext context, Quads quads) {
        this.context = context;
        gpu = context.gpu;
        this.quads = quads;
        parameters = new Parameters(context);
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

    /** @param down the sign of Y towards the bottom of a picture */
    void beginFrame(float down, float time) {
        this.down = down;
        this.time = time;
    }

    /** Draws in the world. */
    void draw(DrawList list, Sight sight) {
        FrameView view = sight.view;
        draw(list, program -> {
            program.set("uOnScreen", false);
            program.set("uFlat", view.projection instanceof Projection.Orthographic);
            program.set("uFar", view.projection.far());
            program.set("uEye", view.eye);
            program.set("uRight", view.rotation.transform(new Vector3f(1, 0, 0)));
            program.set("uAbove", view.rotation.transform(new Vector3f(0, 1, 0)));
            program.set("uProjection", sight.projection);
        });
    }

    /** Draws over a screen of this size, in units of which each is {@code scale} pixels. */
    void draw(DrawList list, Size screen, float scale) {
        draw(list, program -> {
            program.set("uOnScreen", true);
            program.set("uScreen", new Vector3f(screen.width(), screen.height(), scale));
        });
    }

    private void draw(DrawList list, Consumer<Program> setView) {
        Set<Program> primed = new HashSet<>();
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
                Program program = programFor(batch.shading());
                if (primed.add(program)) {
                    program.setInt("uQuads", QUADS_UNIT);
                    program.set("uDown", down);
                    program.set("time", time);
                    setView.accept(program);
                }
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

    /** The plain one while a user's shader loads, and if that cannot be used. */
    private Program programFor(@Nullable Shading shading) {
        if (shading != null && context.files.isReady(shading.shader(), UserShader.class)) {
            UserShader shader =
                    context.files.find(shading.shader(), UserShader.class).orElse(null);
            Program program = shader == null ? null : shader.program(PROGRAM, List.of("CUSTOM"));
            if (shader != null && program != null) {
                parameters.apply(program, shader, shading.parameters(), shading.owner());
                return program;
            }
        }
        return gpu.program(PROGRAM);
    }

    @Override
    public void close() {
        if (vertexArray != 0) {
            GL30.glDeleteVertexArrays(vertexArray);
        }
    }
}

package dev.keel.render.internal.gl;

import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture;
import com.jme3.util.NativeObject;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;

/**
 * The OpenGL context that is current on this thread. Whoever makes a mesh, texture or frame buffer releases it: the
 * garbage collector would too, but it cannot see the memory of a graphics card fill up.
 */
public final class Gpu implements AutoCloseable {
    // Held, because a logger that nothing refers to is collected and forgets its level.
    private static final Logger JME_LOG = Logger.getLogger("com.jme3");

    /** How many objects jMonkeyEngine deletes at a time. */
    private static final int DELETIONS_PER_CALL = 100;

    private static final int ATTRIBUTES = 16;

    static {
        if (JME_LOG.getLevel() == null) {
            JME_LOG.setLevel(Level.SEVERE);
        }
    }

    private final Tally tally = new Tally();
    private final Instancing instancing = new Instancing();
    private final Renderer renderer = new GLRenderer(tally.gl, instancing, tally.fbo);
    private final Map<String, Map<List<String>, Program>> programs = new HashMap<>();
    private final Mesh screenful = new Mesh();
    private final Set<NativeObject> released = Collections.newSetFromMap(new IdentityHashMap<>());
    private final boolean software;
    private final int vertexArray;
    private long drawCalls;
    private Runnable lastAim = () -> {};

    public Gpu() {
        renderer.initialize();
        vertexArray = GL11.glGetInteger(GL30.GL_VERTEX_ARRAY_BINDING);
        screenful.setBuffer(VertexBuffer.Type.Position, 3, new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0});
        String device = String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).toLowerCase(Locale.ROOT);
        software = Stream.of("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
                .anyMatch(device::contains);
    }

    /** Whether the processor does the drawing. */
    public boolean isSoftware() {
        return software;
    }

    public Renderer renderer() {
        return renderer;
    }

    /** Of the resources {@code NAME.vert} and {@code NAME.frag}. It is shared, and lasts as long as the context. */
    public Program program(String name, String... defines) {
        return program(name, List.of(defines));
    }

    public Program program(String name, List<String> defines) {
        return programs.computeIfAbsent(name, unused -> new HashMap<>())
                .computeIfAbsent(
                        defines,
                        unused -> new Program(
                                name, Glsl.source(name + ".vert", defines), Glsl.source(name + ".frag", defines)));
    }

    /** Sends what is drawn from now on to a rectangle of a buffer, counted from its bottom left. Null is the window. */
    public void aim(@Nullable FrameBuffer target, int left, int bottom, Size size) {
        lastAim = () -> {
            renderer.setFrameBuffer(target);
            renderer.setViewPort(left, bottom, size.width(), size.height());
            renderer.setClipRect(left, bottom, size.width(), size.height());
        };
        lastAim.run();
    }

    /**
     * Call this after using OpenGL directly. jMonkeyEngine skips the calls that it takes to change nothing, and when told
     * to forget it assumes OpenGL's defaults, so those are set first. The aim is kept.
     */
    public void resetState() {
        GL30.glBindVertexArray(vertexArray);
        for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
            GL30.glDisableVertexAttribArray(attribute);
            instancing.glVertexAttribDivisorARB(attribute, 0);
        }
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
        GL30.glActiveTexture(GL30.GL_TEXTURE0);
        IntStream.of(
                        GL11.GL_DEPTH_TEST,
                        GL11.GL_BLEND,
                        GL11.GL_CULL_FACE,
                        GL11.GL_SCISSOR_TEST,
                        GL11.GL_POLYGON_OFFSET_FILL)
                .forEach(GL11::glDisable);
        GL11.glDepthMask(true);
        GL11.glDepthFunc(GL11.GL_LESS);
        GL11.glColorMask(true, true, true, true);
        GL11.glClearColor(0, 0, 0, 0);
        GL11.glBlendFunc(GL11.GL_ONE, GL11.GL_ZERO);
        GL30.glBlendEquation(GL30.GL_FUNC_ADD);
        renderer.invalidateState();
        // jMonkeyEngine keeps these two rectangles apart from the rest, and does not forget them.
        renderer.setViewPort(0, 0, 0, 0);
        renderer.setClipRect(0, 0, 0, 0);
        renderer.clearClipRect();
        lastAim.run();
    }

    /** For a draw call made directly. */
    public void countDrawCall() {
        drawCalls++;
    }

    /** For objects made directly, or with a negative count, deleted. */
    public void countObjects(int count) {
        tally.objects += count;
    }

    /** Fills a whole canvas. */
    public void clear(Canvas canvas, ColorRGBA color) {
        renderer.setFrameBuffer(canvas.target());
        renderer.clearClipRect();
        renderer.setBackgroundColor(color);
        renderer.clearBuffers(true, false, false);
    }

    /** One draw call. */
    public void draw(Program program, Mesh mesh, RenderState state) {
        draw(program, mesh, state, 1);
    }

    /** One draw call for several copies, each of which has its own element of the instanced buffers. */
    public void draw(Program program, Mesh mesh, RenderState state, int copies, VertexBuffer... instanced) {
        use(program, state);
        renderer.renderMesh(mesh, 0, copies, instanced);
        drawCalls++;
    }

    /** Gets ready for a draw call made directly. */
    public void use(Program program, RenderState state) {
        renderer.applyRenderState(state);
        program.bind(renderer);
    }

    /** Runs a shader over all that is aimed at. Its {@code inPosition} is in clip space. */
    public void fill(Program program, RenderState state) {
        draw(program, screenful, state);
    }

    /** What is released is deleted at the end of the frame, and uploaded again should it be drawn after that. */
    public void release(Mesh mesh) {
        mesh.getBufferList().forEach(this::release);
    }

    public void release(Program program) {
        release(program.shader);
        program.shader.getSources().forEach(this::release);
    }

    public void release(Texture texture) {
        release(texture.getImage());
    }

    public void release(NativeObject object) {
        if (object.getId() != NativeObject.INVALID_ID) {
            released.add(object);
        }
    }

    public void endFrame() {
        lastAim = () -> {};
        renderer.setFrameBuffer(null);
        renderer.clearClipRect();
        programs.values().forEach(variants -> variants.values().forEach(Program::forgetTextures));
        released.forEach(NativeObject::dispose);
        for (int left = released.size(); left >= 0; left -= DELETIONS_PER_CALL) {
            renderer.postFrame();
        }
        if (!released.isEmpty()) {
            // jMonkeyEngine would take a new object that gets a deleted one's name to be bound already.
            resetState();
            released.clear();
        }
    }

    /** How many there have been so far. */
    public long drawCalls() {
        return drawCalls;
    }

    /** How many buffers, textures, shaders and frame buffers exist now. */
    public int objects() {
        return tally.objects;
    }

    @Override
    public void close() {
        released.clear();
        renderer.cleanup();
    }
}

package dev.keel.render.internal.debug;

import com.jme3.material.RenderState;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Program;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** Lines in world space, gathered anew for each frame. */
final class Lines implements AutoCloseable {
    /** Any more are left out. */
    private static final int MOST = 1 << 21;

    private final Gpu gpu;
    private final float hiddenOpacity;
    private final Mesh mesh = new Mesh();
    private final RenderState inSight = state(RenderState.TestFunction.LessOrEqual);
    private final RenderState hidden = state(RenderState.TestFunction.Greater);
    private FloatBuffer ends = BufferUtils.createFloatBuffer(6 * 256);
    private ByteBuffer colors = BufferUtils.createByteBuffer(8 * 256);
    private int count;
    private boolean isSent;

    /** @param hiddenOpacity how strongly what the scene hides of them shows */
    Lines(Gpu gpu, float hiddenOpacity) {
        this.gpu = gpu;
        this.hiddenOpacity = hiddenOpacity;
        mesh.setMode(Mesh.Mode.Lines);
    }

    private static RenderState state(RenderState.TestFunction depthTest) {
        RenderState state = new RenderState();
        state.setDepthFunc(depthTest);
        state.setDepthWrite(false);
        state.setBlendMode(RenderState.BlendMode.PremultAlpha);
        return state;
    }

    void clear() {
        count = 0;
        isSent = false;
        ends.clear();
        colors.clear();
    }

    /** The colour is 0xRRGGBB, in sRGB. */
    void add(Vector3fc from, Vector3fc to, int color) {
        add(from, to, color, 0xFF);
    }

    /** The opacity is from 0 to 255. */
    void add(Vector3fc from, Vector3fc to, int color, int opacity) {
        if (count == MOST || !from.isFinite() || !to.isFinite()) {
            return;
        }
        if (!ends.hasRemaining()) {
            ends = BufferUtils.createFloatBuffer(2 * ends.capacity()).put(ends.flip());
            colors = BufferUtils.createByteBuffer(2 * colors.capacity()).put(colors.flip());
        }
        addEnd(from, color, opacity);
        addEnd(to, color, opacity);
        count++;
    }

    private void addEnd(Vector3fc at, int color, int opacity) {
        ends.put(at.x()).put(at.y()).put(at.z());
        colors.put((byte) (color >> 16))
                .put((byte) (color >> 8))
                .put((byte) color)
                .put((byte) opacity);
    }

    void draw(Sight sight) {
        if (count == 0) {
            return;
        }
        if (!isSent) {
            mesh.setBuffer(VertexBuffer.Type.Position, 3, ends.flip());
            mesh.setBuffer(VertexBuffer.Type.Color, 4, colors.flip());
            mesh.getBuffer(VertexBuffer.Type.Color).setNormalized(true);
            isSent = true;
        }
        Program program = gpu.program("Lines");
        program.set("uClip", sight.clip);
        program.set("uOpacity", hiddenOpacity);
        gpu.draw(program, mesh, hidden);
        program.set("uOpacity", 1f);
        gpu.draw(program, mesh, inSight);
    }

    @Override
    public void close() {
        gpu.release(mesh);
    }
}

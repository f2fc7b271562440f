package dev.keel.render.internal.sprite;

import com.jme3.util.BufferUtils;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.visual.Color;
import dev.keel.render.internal.gl.Gpu;
import java.nio.FloatBuffer;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.opengl.GL31;

/**
 * Every quad of every sprite and glyph, in one buffer that the vertex shader reads by slot. A quad keeps its slot, so
 * neither sorting nor a change to another quad rewrites it.
 */
final class Quads implements AutoCloseable {
    // The flags of a quad, as Quad.vert and Quad.frag know them.
    static final int X_BY_DEPTH = 1;
    static final int Y_BY_DEPTH = 2;
    static final int SCALE_BY_DEPTH = 4;
    static final int BILLBOARD = 8;
    static final int SMOOTH = 16;
    static final int ADDS = 32;
    static final int OPAQUE = 64;
    static final int DISTANCES = 128;
    static final int OUTLINE = 256;

    static final int X_TEXEL = 1;
    static final int Y_TEXEL = 2;
    static final int BOX_TEXEL = 3;
    static final int FLAGS_TEXEL = 6;

    /** Seven texels: position, X axis, Y axis, box, region, colour, and repeat with flags. */
    private static final int FLOATS = 7 * 4;

    private static final int BOX = 12;
    private static final int COLOR = 20;
    private static final int FIRST_CAPACITY = 256;

    private final Gpu gpu;
    private FloatBuffer data = BufferUtils.createFloatBuffer(FIRST_CAPACITY * FLOATS);
    private int[] free = new int[FIRST_CAPACITY];
    private int freeCount;
    private int used;
    private int firstDirty = Integer.MAX_VALUE;
    private int lastDirty = -1;
    private int buffer;
    private int texture;
    private int floatsOnCard;

    Quads(Gpu gpu) {
        this.gpu = gpu;
    }

    int allocate() {
        if (freeCount > 0) {
            return free[--freeCount];
        }
        if (used * FLOATS == data.capacity()) {
            data = BufferUtils.createFloatBuffer(2 * data.capacity())
                    .put(data.clear())
                    .clear();
            free = new int[2 * free.length];
        }
        return used++;
    }

    void free(int slot) {
        free[freeCount++] = slot;
    }

    /**
     * Sets where a quad is.
     *
     * @param follow in the world, its parallax factors; on the screen, its anchor
     */
    void place(int slot, Vector3f position, Vector3f xAxis, Vector3f yAxis, Vector2f follow) {
        int at = touch(slot);
        put(at, position.x, position.y, position.z, 0);
        put(at + 4, xAxis.x, xAxis.y, xAxis.z, follow.x);
        put(at + 8, yAxis.x, yAxis.y, yAxis.z, follow.y);
    }

    /**
     * Sets how a quad looks.
     *
     * @param box right and down from its position; a negative side mirrors it
     * @param region of its sheet, in pixels from the top left
     */
    void paint(int slot, Rect box, Rect region, Color color, float alpha, Vector2fc repeat, int flags) {
        int at = touch(slot) + BOX;
        put(at, box.x, box.y, box.width, box.height);
        put(at + 4, region.x, region.y, region.width, region.height);
        put(at + 8, fraction(color.r), fraction(color.g), fraction(color.b), fraction(color.a) * fraction(alpha));
        put(at + 12, repeat.x() > 0 ? repeat.x() : 1, repeat.y() > 0 ? repeat.y() : 1, flags, 0);
    }

    /** Replaces the colour of a painted quad with one that may be brighter than white. */
    void tint(int slot, Vector4fc color) {
        put(touch(slot) + COLOR, color.x(), color.y(), color.z(), fraction(color.w()));
    }

    Vector4f texel(int slot, int which) {
        return new Vector4f(slot * FLOATS + 4 * which, data);
    }

    /** Leaves a quad no area, until it is painted again. */
    void collapse(int slot) {
        put(touch(slot) + BOX, 0, 0, 0, 0);
    }

    /** Effects overshoot, and NaN counts as nothing. */
    private static float fraction(float value) {
        return value > 0 ? Math.min(1, value) : 0;
    }

    private int touch(int slot) {
        firstDirty = Math.min(firstDirty, slot);
        lastDirty = Math.max(lastDirty, slot);
        return slot * FLOATS;
    }

    private void put(int at, float a, float b, float c, float d) {
        data.put(at, a).put(at + 1, b).put(at + 2, c).put(at + 3, d);
    }

    /** Uploads what has changed, and binds the buffer. jMonkeyEngine knows neither target, so its state stays true. */
    void bind(int unit) {
        if (buffer == 0) {
            buffer = GL31.glGenBuffers();
            texture = GL31.glGenTextures();
            gpu.countObjects(2);
        }
        int activeUnit = GL31.glGetInteger(GL31.GL_ACTIVE_TEXTURE);
        GL31.glActiveTexture(GL31.GL_TEXTURE0 + unit);
        GL31.glBindTexture(GL31.GL_TEXTURE_BUFFER, texture);
        GL31.glBindBuffer(GL31.GL_TEXTURE_BUFFER, buffer);
        if (floatsOnCard != data.capacity()) {
            floatsOnCard = data.capacity();
            GL31.glBufferData(GL31.GL_TEXTURE_BUFFER, data, GL31.GL_DYNAMIC_DRAW);
            GL31.glTexBuffer(GL31.GL_TEXTURE_BUFFER, GL31.GL_RGBA32F, buffer);
        } else if (lastDirty >= 0) {
            FloatBuffer changed = data.slice(firstDirty * FLOATS, (lastDirty + 1 - firstDirty) * FLOATS);
            GL31.glBufferSubData(GL31.GL_TEXTURE_BUFFER, (long) firstDirty * FLOATS * Float.BYTES, changed);
        }
        firstDirty = Integer.MAX_VALUE;
        lastDirty = -1;
        GL31.glActiveTexture(activeUnit);
    }

    @Override
    public void close() {
        if (buffer != 0) {
            GL31.glDeleteTextures(texture);
            GL31.glDeleteBuffers(buffer);
            gpu.countObjects(-2);
        }
    }
}

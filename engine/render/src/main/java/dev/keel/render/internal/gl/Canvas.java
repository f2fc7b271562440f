package dev.keel.render.internal.gl;

import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL30;

/**
 * A picture to draw into, off screen, because a hidden window's own pixels are undefined. It holds sRGB values just as
 * shaders write them.
 */
public final class Canvas implements AutoCloseable {
    private final Gpu gpu;
    private final Size size;
    private final int samples;
    private final Texture2D texture;
    private final FrameBuffer resolved;
    private final FrameBuffer target;

    public Canvas(Gpu gpu, Size size, int samples) {
        this.gpu = gpu;
        this.size = size;
        this.samples = samples;
        texture = new Texture2D(size.width(), size.height(), Image.Format.RGBA8);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Bilinear);
        resolved = new FrameBuffer(size.width(), size.height(), 1);
        resolved.addColorTarget(FrameBufferTarget.newTarget(texture));
        if (samples > 1) {
            target = new FrameBuffer(size.width(), size.height(), samples);
            target.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        } else {
            target = resolved;
        }
        target.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
    }

    /** The old canvas if it is as wanted, or else a new one in its place. */
    public static Canvas fitting(@Nullable Canvas old, Gpu gpu, Size size, int samples) {
        if (old != null && old.size.equals(size) && old.samples == samples) {
            return old;
        }
        if (old != null) {
            old.close();
        }
        return new Canvas(gpu, size, samples);
    }

    public FrameBuffer target() {
        return target;
    }

    public Size size() {
        return size;
    }

    /** Holds what was drawn, with its bottom row first, after {@link #resolve}. */
    public Texture2D texture() {
        return texture;
    }

    /** Averages the samples of each pixel. */
    public void resolve() {
        if (samples > 1) {
            copy(target, resolved, size);
        }
    }

    /** Copies the picture over the whole of a buffer that has one sample for each pixel. Null is the window. */
    public void stretchOver(@Nullable FrameBuffer other, Size otherSize) {
        resolve();
        copy(resolved, other, otherSize);
    }

    /** jMonkeyEngine's own copy cannot filter as it stretches. */
    private void copy(FrameBuffer from, @Nullable FrameBuffer to, Size toSize) {
        Renderer renderer = gpu.renderer();
        renderer.clearClipRect();
        renderer.setFrameBuffer(from);
        renderer.setFrameBuffer(to);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, from.getId());
        int filter = toSize.equals(size) ? GL30.GL_NEAREST : GL30.GL_LINEAR;
        GL30.glBlitFramebuffer(
                0,
                0,
                size.width(),
                size.height(),
                0,
                0,
                toSize.width(),
                toSize.height(),
                GL30.GL_COLOR_BUFFER_BIT,
                filter);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, to == null ? 0 : to.getId());
    }

    public BufferedImage read() {
        resolve();
        int width = size.width();
        int height = size.height();
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * width * height);
        gpu.renderer().readFrameBuffer(resolved, rgba);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                row[x] = (rgba.get() & 0xFF) << 16 | (rgba.get() & 0xFF) << 8 | (rgba.get() & 0xFF);
                rgba.get();
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    @Override
    public void close() {
        gpu.release(target);
        gpu.release(resolved);
        gpu.release(texture);
    }
}

package dev.keel.render;

import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL30;

/** The buffers that a frame is drawn into. They are off screen, because a hidden window's own pixels are undefined. */
final class Canvas implements AutoCloseable {
    private final Renderer renderer;
    private final FrameBuffer target;
    private final FrameBuffer resolved;

    Canvas(Renderer renderer, Display.Size size, int samples) {
        this.renderer = renderer;
        target = colorBuffer(size, samples);
        target.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
        resolved = samples > 1 ? colorBuffer(size, 1) : target;
    }

    private static FrameBuffer colorBuffer(Display.Size size, int samples) {
        FrameBuffer buffer = new FrameBuffer(size.width(), size.height(), samples);
        buffer.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        return buffer;
    }

    FrameBuffer target() {
        return target;
    }

    Display.Size size() {
        return new Display.Size(target.getWidth(), target.getHeight());
    }

    /** Copies the frame over the whole window. jMonkeyEngine's own copy cannot filter as it stretches. */
    void stretchOver(Display.Size window) {
        resolve();
        renderer.setFrameBuffer(null);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, resolved.getId());
        GL30.glBlitFramebuffer(
                0,
                0,
                target.getWidth(),
                target.getHeight(),
                0,
                0,
                window.width(),
                window.height(),
                GL30.GL_COLOR_BUFFER_BIT,
                GL30.GL_LINEAR);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, 0);
    }

    BufferedImage read() {
        resolve();
        int width = target.getWidth();
        int height = target.getHeight();
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * width * height);
        renderer.readFrameBuffer(resolved, rgba);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        byte[] row = new byte[3 * width];
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                rgba.get(4 * ((height - 1 - y) * width + x), row, 3 * x, 3);
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    private void resolve() {
        if (target.getSamples() > 1) {
            // A buffer that the copy has to create first leaves the renderer mistaken about what is bound.
            renderer.setFrameBuffer(resolved);
            renderer.copyFrameBuffer(target, resolved, true, false);
        }
    }

    @Override
    public void close() {
        renderer.deleteFrameBuffer(target);
        renderer.deleteFrameBuffer(resolved);
    }
}

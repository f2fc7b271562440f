package dev.keel.render.internal.gl;

import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;

/** One texture to draw numbers or depth into, for a later shader to read. */
public final class Plate {
    public final Texture2D texture;
    public final FrameBuffer buffer;
    private final Gpu gpu;

    public Plate(Gpu gpu, Size size, Image.Format format) {
        this.gpu = gpu;
        texture = new Texture2D(size.width(), size.height(), format);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        buffer = new FrameBuffer(size.width(), size.height(), 1);
        if (format.isDepthFormat()) {
            buffer.setDepthTarget(FrameBufferTarget.newTarget(texture));
        } else {
            buffer.addColorTarget(FrameBufferTarget.newTarget(texture));
        }
    }

    /** Reads whole texels, unblended. */
    public Plate unfiltered() {
        texture.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Nearest);
        return this;
    }

    public void release() {
        gpu.release(buffer);
        gpu.release(texture);
    }
}

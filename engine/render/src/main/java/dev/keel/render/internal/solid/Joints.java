package dev.keel.render.internal.solid;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;

/** The matrices that bend one solid, in a texture, since there may be more than uniforms have room for. */
final class Joints {
    private static final int BYTES_EACH = 12 * Float.BYTES;

    final Texture texture;
    private final ByteBuffer rows;

    Joints(int count) {
        rows = BufferUtils.createByteBuffer(count * BYTES_EACH);
        texture = new Texture2D(new Image(Image.Format.RGBA32F, 3, count, rows, ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Nearest);
    }

    /** A joint past the last matrix follows that one. */
    void set(Matrix4fc[] matrices) {
        rows.clear();
        for (int joint = 0; joint < rows.capacity() / BYTES_EACH; joint++) {
            matrices[Math.min(joint, matrices.length - 1)].get4x3Transposed(joint * BYTES_EACH, rows);
        }
        texture.getImage().setUpdateNeeded();
    }
}

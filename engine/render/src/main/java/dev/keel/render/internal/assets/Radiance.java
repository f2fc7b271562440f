package dev.keel.render.internal.assets;

import com.jme3.util.BufferUtils;
import dev.keel.render.internal.gl.Srgb;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/** A picture as linear light, which may be brighter than white. A pixel is packed as OpenGL's RGB9_E5. */
public final class Radiance {
    public static final Radiance BLACK = new Radiance(1, 1, false, new int[1]);

    private static final float BRIGHTEST = 65000;

    public final int width;
    public final int height;

    /** Whether it came from an HDR file. Any other is already fit for a screen. */
    public final boolean unbounded;

    private final int[] pixels;

    /** Gives the light of each pixel, counted from the top left. */
    public interface Source {
        void get(int x, int y, Vector3f dest);
    }

    private Radiance(int width, int height, boolean unbounded, int[] pixels) {
        this.width = width;
        this.height = height;
        this.unbounded = unbounded;
        this.pixels = pixels;
    }

    public static Radiance of(int width, int height, Source source) {
        return of(width, height, true, source);
    }

    private static Radiance of(int width, int height, boolean unbounded, Source source) {
        int[] pixels = new int[width * height];
        Vector3f light = new Vector3f();
        for (int i = 0; i < pixels.length; i++) {
            source.get(i % width, i / width, light);
            pixels[i] = pack(light);
        }
        return new Radiance(width, height, unbounded, pixels);
    }

    public static Radiance read(Path file) throws IOException {
        return Picture.decode(Picture.open(file), light -> {}, (image, format) -> of(image));
    }

    private static Radiance of(BufferedImage image) {
        if (image.getColorModel().getTransferType() == DataBuffer.TYPE_FLOAT) {
            float[] pixel = new float[4];
            return of(
                    image.getWidth(),
                    image.getHeight(),
                    (x, y, dest) -> dest.set(image.getRaster().getPixel(x, y, pixel)));
        }
        Picture picture = Picture.of(image);
        float[] linear = new float[256];
        for (int value = 0; value < linear.length; value++) {
            linear[value] = Srgb.toLinear(value / 255f);
        }
        return of(picture.width(), picture.height(), false, (x, y, dest) -> {
            int pixel = picture.pixels()[y * picture.width() + x];
            dest.set(linear[pixel >> 16 & 0xFF], linear[pixel >> 8 & 0xFF], linear[pixel & 0xFF]);
        });
    }

    /** The light at a place given in fractions from the top left, blended between pixels. */
    public Vector3f sample(float u, float v, Vector3f dest) {
        float x = Math.max(0, u * width - 0.5f);
        float y = Math.max(0, v * height - 0.5f);
        int left = (int) x;
        int top = (int) y;
        dest.zero();
        for (int corner = 0; corner < 4; corner++) {
            float across = corner % 2 == 0 ? 1 - (x - left) : x - left;
            float down = corner < 2 ? 1 - (y - top) : y - top;
            int pixel = pixels[Math.min(height - 1, top + corner / 2) * width + Math.min(width - 1, left + corner % 2)];
            float weight = across * down * unit(pixel >>> 27);
            dest.add((pixel & 0x1FF) * weight, (pixel >> 9 & 0x1FF) * weight, (pixel >> 18 & 0x1FF) * weight);
        }
        return dest;
    }

    /** Halves it until it is no wider than this. No light is lost, not even that of a sun one pixel wide. */
    public Radiance shrunkTo(int mostWidth) {
        if (width <= mostWidth) {
            return this;
        }
        int across = (width + 1) / 2;
        int down = (height + 1) / 2;
        return of(across, down, (x, y, dest) -> sample((x + 0.5f) / across, (y + 0.5f) / down, dest))
                .shrunkTo(mostWidth);
    }

    /** The pixels of some pictures, one after another, as a texture takes its mipmaps. */
    public static ByteBuffer bytes(List<Radiance> pictures) {
        ByteBuffer bytes =
                BufferUtils.createByteBuffer(Arrays.stream(sizes(pictures)).sum());
        var packed = bytes.asIntBuffer();
        pictures.forEach(picture -> packed.put(picture.pixels));
        return bytes;
    }

    /** Of each, in bytes. */
    public static int[] sizes(List<Radiance> pictures) {
        return pictures.stream().mapToInt(picture -> 4 * picture.pixels.length).toArray();
    }

    private static int pack(Vector3f light) {
        float most = Math.min(BRIGHTEST, Math.max(light.x, Math.max(light.y, light.z)));
        int exponent = most > 0 ? Math.max(0, Math.getExponent(most) + 16) : 0;
        float perUnit = 1 / unit(exponent);
        return exponent << 27
                | digits(light.z * perUnit) << 18
                | digits(light.y * perUnit) << 9
                | digits(light.x * perUnit);
    }

    private static int digits(float units) {
        return Math.max(0, Math.min(0x1FF, Math.round(units)));
    }

    /** Two to the power of the exponent less 24. */
    private static float unit(int exponent) {
        return Float.intBitsToFloat((exponent - 24 + 127) << 23);
    }
}

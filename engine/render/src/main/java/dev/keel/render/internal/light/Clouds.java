package dev.keel.render.internal.light;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.Random;

/** The noise that clouds are cut from. Reading it is far cheaper than working it out for each pixel. */
final class Clouds {
    private static final int SIZE = 256;
    private static final int COARSEST_CELLS = 8;

    private Clouds() {}

    /** It repeats without a seam, and lies around one half. */
    static Texture texture() {
        float[] sums = new float[SIZE * SIZE];
        Random random = new Random(7);
        float weight = 0.5f;
        for (int cells = COARSEST_CELLS; cells <= SIZE / 4; cells *= 2) {
            addOctave(sums, cells, weight, random);
            weight *= 0.5f;
        }
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * sums.length);
        for (float sum : sums) {
            bytes.putFloat(0.5f + sum);
        }
        Texture texture =
                new Texture2D(new Image(Image.Format.Luminance32F, SIZE, SIZE, bytes.flip(), ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        texture.setWrap(Texture.WrapMode.Repeat);
        return texture;
    }

    /** Gradient noise: a slope at each corner of a grid, blended across the cells. */
    private static void addOctave(float[] sums, int cells, float weight, Random random) {
        double[] slopes = random.doubles(2L * cells * cells, -1, 1).toArray();
        for (int i = 0; i < sums.length; i++) {
            float x = (float) (i % SIZE * cells) / SIZE;
            float y = (float) (i / SIZE * cells) / SIZE;
            for (int corner = 0; corner < 4; corner++) {
                int column = (int) x + corner % 2;
                int row = (int) y + corner / 2;
                int slope = 2 * (row % cells * cells + column % cells);
                float rise = (float) (slopes[slope] * (x - column) + slopes[slope + 1] * (y - row));
                sums[i] += weight * rise * fade(Math.abs(x - column)) * fade(Math.abs(y - row));
            }
        }
    }

    private static float fade(float distance) {
        return 1 - distance * distance * (3 - 2 * distance);
    }
}

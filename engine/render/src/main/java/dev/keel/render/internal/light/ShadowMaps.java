package dev.keel.render.internal.light;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import dev.keel.render.internal.frame.Recent;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Plate;
import dev.keel.render.internal.gl.Size;
import java.util.List;
import org.joml.Matrix4fc;

/**
 * Draws shadow maps as the square tiles of one texture.
 *
 * <p>The surface shader reads them as it lights, so the scene is shaded once. jMonkeyEngine's shadow renderer shades it
 * again for each light, and darkens all other light too.
 */
final class ShadowMaps {
    private final Gpu gpu;
    private final Recent<Size, Plate> plates;

    ShadowMaps(Gpu gpu) {
        this.gpu = gpu;
        plates = new Recent<>(size -> new Plate(gpu, size, Image.Format.Depth24), Plate::release);
    }

    /** Fills tiles row by row from the bottom left. */
    Texture draw(List<? extends Matrix4fc> projections, int columns, int rows, int side, Casters casters) {
        Plate plate = plates.get(new Size(columns * side, rows * side));
        plate.texture.setShadowCompareMode(Texture.ShadowCompareMode.LessOrEqual);
        for (int tile = 0; tile < projections.size(); tile++) {
            gpu.aim(plate.buffer, tile % columns * side, tile / columns * side, new Size(side, side));
            gpu.renderer().clearBuffers(false, true, false);
            casters.drawDepth(projections.get(tile), true);
        }
        return plate.texture;
    }

    /** Lets go of a texture that the last frame did not use. */
    void sweep() {
        plates.sweep();
    }

    void close() {
        plates.clear();
    }
}

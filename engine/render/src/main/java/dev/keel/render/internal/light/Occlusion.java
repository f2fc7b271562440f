package dev.keel.render.internal.light;

import com.jme3.material.RenderState;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import dev.keel.gameplay.visual.Quality;
import dev.keel.render.internal.frame.Recent;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Plate;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.gl.Size;
import java.util.List;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Shade in corners and under things, guessed from a view's depth at half its resolution. */
final class Occlusion {
    private final Gpu gpu;
    private final Recent<Size, Plates> plates;
    private final RenderState overwrite = new RenderState();
    private @Nullable Texture shade;

    private record Plates(Plate depth, Plate grainy, Plate smooth) {}

    Occlusion(Gpu gpu) {
        this.gpu = gpu;
        plates = new Recent<>(
                size -> new Plates(
                        new Plate(gpu, size, Image.Format.Depth24).unfiltered(),
                        new Plate(gpu, size, Image.Format.RGBA16F).unfiltered(),
                        new Plate(gpu, size, Image.Format.RGBA8)),
                old -> List.of(old.depth, old.grainy, old.smooth).forEach(Plate::release));
        overwrite.setDepthTest(false);
    }

    void prepare(Sight sight, Casters casters) {
        shade = null;
        if (sight.frame.effort().quality() != Quality.HIGH) {
            return;
        }
        Size size = new Size((sight.size.width() + 1) / 2, (sight.size.height() + 1) / 2);
        Plates own = plates.get(size);
        gpu.aim(own.depth.buffer, 0, 0, size);
        gpu.renderer().clearBuffers(false, true, false);
        casters.drawDepth(sight.clip, false);

        Program search = gpu.program("Occlusion");
        search.set("uProjection", sight.projection);
        search.set("uUnprojection", sight.projection.invert(new Matrix4f()));
        search.setTexture("uSource", own.depth.texture);
        gpu.aim(own.grainy.buffer, 0, 0, size);
        gpu.fill(search, overwrite);

        Program blur = gpu.program("Occlusion", "BLUR");
        blur.setTexture("uSource", own.grainy.texture);
        gpu.aim(own.smooth.buffer, 0, 0, size);
        gpu.fill(blur, overwrite);
        shade = own.smooth.texture;
    }

    /** What is see-through was not in the depth, and takes no shade from what is behind it. */
    void apply(Program program, boolean opaque) {
        program.set("uShaded", opaque && shade != null);
        program.setTexture("uShade", shade);
    }

    void sweep() {
        plates.sweep();
    }

    void close() {
        plates.clear();
    }
}

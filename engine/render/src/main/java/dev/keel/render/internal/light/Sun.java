package dev.keel.render.internal.light;

import com.jme3.texture.Texture;
import dev.keel.gameplay.visual.DirectionalLight;
import dev.keel.gameplay.visual.Quality;
import dev.keel.render.internal.frame.Effort;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Program;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The directional light. What a view sees is cut into slices, and nearer ones get finer shadow maps. */
final class Sun {
    /** Where each slice ends, as a part of the shadows' distance. {@code Light.glsl} expects one or three. */
    private static final float[] SLICES = {0.13f, 0.36f, 1};

    private static final float[] ONE_SLICE = {0.4f};

    /** How far towards the sun things still cast shadows into a slice, in metres. */
    private static final float TALLEST_CASTER = 300;

    /** Towards it. */
    final Vector3f direction = new Vector3f(0, 1, 0);

    final Vector3f light = new Vector3f();
    final ShadowMaps maps;

    private final Matrix4f[] projections = {new Matrix4f(), new Matrix4f(), new Matrix4f()};

    /** For each slice, the width of a texel in metres; and last, as a part of its tile. */
    private final Vector4f texels = new Vector4f();

    private float shadowDistance;
    private @Nullable Texture shadows;

    Sun(Gpu gpu) {
        maps = new ShadowMaps(gpu);
    }

    void show(DirectionalLight source) {
        light.set(source.color.r, source.color.g, source.color.b);
        if (!source.direction.normalize(direction).isFinite() || !light.isFinite()) {
            direction.set(0, 1, 0);
            light.zero();
        }
        shadowDistance = light.lengthSquared() > 0 ? source.shadowDistance : 0;
        maps.sweep();
    }

    void prepare(Sight sight, Casters casters) {
        Effort effort = sight.frame.effort();
        shadows = null;
        if (!effort.shadows() || !(shadowDistance > 0)) {
            return;
        }
        float[] slices = effort.detailed() ? SLICES : ONE_SLICE;
        int side = effort.quality() == Quality.HIGH ? 2048 : 1024;
        Projection lens = sight.view.projection;
        float start = Math.max(0, lens.near());
        float reach = Math.min(shadowDistance, lens.far() - start);
        for (int i = 0; i < slices.length; i++) {
            fit(i, sight, start + (i == 0 ? 0 : slices[i - 1] * reach), start + slices[i] * reach, side);
        }
        texels.w = 1f / side;
        shadows = maps.draw(Arrays.asList(projections).subList(0, slices.length), slices.length, 1, side, casters);
    }

    /** Covers a ball around the slice, whose size does not change as the view turns. */
    private void fit(int slice, Sight sight, float near, float far, int side) {
        Projection lens = sight.view.projection;
        float corner =
                (float) Math.hypot(lens.halfWidth(), lens.halfHeight((float) sight.size.width() / sight.size.height()));
        float depth = (near + far) / 2;
        if (lens instanceof Projection.Perspective) {
            float slope = corner / lens.near();
            depth = Math.min(far, depth * (1 + slope * slope));
            corner = slope * far;
        }
        float radius = 1.02f * (float) Math.hypot(far - depth, corner);
        float texel = 2 * radius / side;
        texels.setComponent(slice, texel);

        Vector3f anyOtherAxis = new Vector3f().setComponent(direction.minComponent(), 1);
        Matrix4f gaze = new Matrix4f().lookAlong(direction.negate(new Vector3f()), anyOtherAxis);
        Vector3f centre = gaze.transformPosition(
                new Vector3f(0, 0, -depth).rotate(sight.view.rotation).add(sight.view.eye));
        // Moving by whole texels keeps the edges of shadows from crawling as the camera moves.
        float x = (float) Math.rint(centre.x / texel) * texel;
        float y = (float) Math.rint(centre.y / texel) * texel;
        projections[slice]
                .setOrtho(
                        x - radius,
                        x + radius,
                        y - radius,
                        y + radius,
                        -centre.z - radius - TALLEST_CASTER,
                        -centre.z + radius)
                .mul(gaze);
    }

    void apply(Program program) {
        program.set("uSunDirection", direction);
        program.set("uSunLight", light);
        program.set("uSunCasts", shadows != null);
        program.set("uSunProjections", projections);
        program.set("uSunTexels", texels);
        program.setTexture("uSunShadows", shadows);
    }
}

package dev.keel.render.internal.light;

import com.jme3.material.RenderState;
import com.jme3.texture.Texture;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.gameplay.visual.ToneMapping;
import dev.keel.render.internal.assets.Radiance;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.Recent;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Program;
import dev.keel.render.internal.light.PictureSky.Pictures;
import dev.keel.scene.Up;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What surrounds a scene: as its backdrop, its ambient light, its reflections and its haze. */
final class Sky {
    private final Gpu gpu;
    private final Sun sun;
    private final SkyFiles files;
    private final Recent<PlainSky, Vector4f[]> plainLights = new Recent<>(sky -> sky.harmonics(4, true), unused -> {});
    private final Recent<Pictures, PictureSky> pictureSkies;
    private final Recent<Pictures, Vector4f[]> irradiances = new Recent<>(Pictures::irradiance, unused -> {});
    private final Vector4f[] ambient = Stream.generate(Vector4f::new).limit(9).toArray(Vector4f[]::new);
    private final RenderState behind = new RenderState();
    private Lighting lighting = new Lighting();
    private Up up = Up.Y;
    private PlainSky plain;
    private @Nullable PictureSky pictured;
    private @Nullable Texture clouds;

    Sky(RenderContext context, Sun sun) {
        this.sun = sun;
        gpu = context.gpu;
        files = new SkyFiles(context);
        pictureSkies = new Recent<>(PictureSky::of, sky -> {
            gpu.release(sky.backdrop());
            gpu.release(sky.reflections());
        });
        plain = PlainSky.of(lighting, sun, up.up());
        behind.setDepthWrite(false);
    }

    void show(Lighting lighting, Up up) {
        this.lighting = lighting;
        this.up = up;
        plain = PlainSky.of(lighting, sun, up.up());
        List<Radiance> seen =
                lighting.panorama != null ? files.panorama(lighting.panorama) : files.cube(lighting.skyboxSpecularMap);
        pictured = seen.isEmpty() ? null : pictureSkies.get(new Pictures(seen, up));

        List<Radiance> shed = files.cube(lighting.skyboxIrradianceMap);
        Vector4f[] light = !shed.isEmpty()
                ? irradiances.get(new Pictures(shed, up))
                : pictured != null ? pictured.ambient() : plainLights.get(plain);
        for (int term = 0; term < ambient.length; term++) {
            light[term].mul(lighting.skyLight, ambient[term]);
        }
        Color even = lighting.ambientLight;
        ambient[0].add(even.r, even.g, even.b, 0);
        pictureSkies.sweep();
        irradiances.sweep();
        plainLights.sweep();
    }

    boolean hasPictures() {
        return pictured != null;
    }

    /** Sets what {@code Sky.glsl} and {@code Light.glsl} know of the sky. */
    void apply(Program program) {
        Color even = lighting.ambientLight;
        program.set("uAmbient", ambient);
        program.set("uEvenLight", new Vector3f(even.r, even.g, even.b));
        program.set("uSkyLight", lighting.skyLight);
        program.set("uUp", up.up());
        program.set("uZenith", plain.zenith());
        program.set("uHorizon", pictured == null ? plain.horizon() : pictured.horizon());
        program.set("uUnbounded", pictured != null && pictured.unbounded());
        program.setTexture("uReflections", pictured == null ? null : pictured.reflections());
        program.set("uFog", lighting.fogDistance > 0 ? 1 / lighting.fogDistance : 0);
        program.set("uExposure", lighting.exposure);
        program.set("uNeutral", lighting.toneMapping == ToneMapping.NEUTRAL);
        program.set("uFilmic", lighting.toneMapping == ToneMapping.FILMIC);
    }

    void draw(Sight sight, float time) {
        Texture picture = pictured == null ? clouds() : pictured.backdrop();
        String kind = picture == null
                ? "CLEAR"
                : pictured == null ? "CLOUDS" : picture.getType() == Texture.Type.CubeMap ? "BOX" : "PANORAMA";
        Program program =
                sight.frame.effort().detailed() ? gpu.program("Sky", kind, "DETAILED") : gpu.program("Sky", kind);
        apply(program);
        Matrix4f toSky = PictureSky.toSky(up);
        // A flat view has no directions of its own to look in.
        Projection lens = sight.view.projection instanceof Projection.Perspective own
                ? own
                : new Projection.Perspective(60, 1, 2);
        float aspect = (float) sight.size.width() / sight.size.height();
        program.set(
                "uRays",
                new Matrix4f(toSky)
                        .rotate(sight.view.rotation)
                        .scale(lens.halfWidth() / lens.near(), lens.halfHeight(aspect) / lens.near(), 1));
        program.set("uSunDirection", toSky.transformDirection(sun.direction, new Vector3f()));
        program.set("uSunLight", sun.light);
        program.set("uClouds", lighting.clouds);
        program.set("time", time);
        program.setTexture("uPicture", picture);
        gpu.fill(program, behind);
    }

    private @Nullable Texture clouds() {
        if (lighting.clouds > 0 && clouds == null) {
            clouds = Clouds.texture();
        }
        return lighting.clouds > 0 ? clouds : null;
    }

    void close() {
        pictureSkies.clear();
        if (clouds != null) {
            gpu.release(clouds);
        }
    }
}

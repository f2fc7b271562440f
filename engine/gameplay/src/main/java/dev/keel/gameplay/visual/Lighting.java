package dev.keel.gameplay.visual;

import dev.keel.ecs.World;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Unit;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** A world's sky and sun, as a singleton. A world without one is lit by these defaults: a clear day. */
@Reflect
public final class Lighting {
    /** The sky overhead, in sRGB. It pales towards the horizon and lights the scene, unless pictures do. */
    public Color skyColor = new Color(0.36f, 0.6f, 0.93f);

    /** How much of that sky is clouds. They drift, and cast no shadows. */
    @Range(min = 0, max = 1)
    public float clouds;

    /** Light that reaches every surface from all sides, as linear intensities. */
    public Color ambientLight = new Color(0.16f, 0.14f, 0.12f);

    /** The sun. */
    public DirectionalLight directionalLight = new DirectionalLight();

    /** The light that the surroundings shed on a surface facing each way, if it is not to be worked out. */
    public @Nullable CubeMap skyboxIrradianceMap;

    /** The surroundings as they are seen behind the scene and in reflections. They light it too. */
    public @Nullable CubeMap skyboxSpecularMap;

    /** The same as one picture, twice as wide as high, of everything around. */
    public @Nullable Asset panorama;

    /** Multiplies the light that comes from the sky, of whichever kind. */
    @Range(min = 0)
    public float skyLight = 1;

    /** How far away things are half hidden by haze of the horizon's colour. At 0 there is none. */
    @Range(min = 0)
    @Unit("m")
    public float fogDistance;

    /** Multiplies all light before it is shown. */
    @Range(min = 0)
    public float exposure = 1;

    /** How light is fitted into what a screen can show. */
    public ToneMapping toneMapping = ToneMapping.NEUTRAL;

    /** The world's lighting, which is made if it has none. */
    public static Lighting of(World world) {
        if (world.findSingleton(Lighting.class).isEmpty()) {
            world.setSingleton(new Lighting());
        }
        return world.singleton(Lighting.class);
    }
}

package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;
import org.jspecify.annotations.Nullable;

/** A world's sky and sun, as a singleton. A world without one is lit by these defaults: a clear day. */
@Reflect
public final class Lighting {
    /** The sky overhead, in sRGB. It pales towards the horizon and lights the scene, unless cube maps do. */
    public Color skyColor = new Color(0.36f, 0.6f, 0.93f);

    /** Light that reaches every surface from all sides, as linear intensities. */
    public Color ambientLight = new Color(0.16f, 0.14f, 0.12f);

    public DirectionalLight directionalLight = new DirectionalLight();

    /** The light that the surroundings shed on a surface facing each way. */
    public @Nullable CubeMap skyboxIrradianceMap;

    /** The surroundings as they are seen behind the scene. */
    public @Nullable CubeMap skyboxSpecularMap;
}

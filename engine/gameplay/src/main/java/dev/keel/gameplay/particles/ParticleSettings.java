package dev.keel.gameplay.particles;

import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A singleton with what all of a scene's emitters share. */
@Reflect
public final class ParticleSettings {
    /** Added to each emitter's own, as gravity or wind. */
    public Vector3f acceleration = new Vector3f();

    /** Multiplies each emitter's rate. */
    @Range(min = 0)
    public float density = 1;

    /** Multiplies the time that passes for particles. */
    @Range(min = 0, max = 1000)
    public float timeScale = 1;

    /** The picture of emitters that name none. */
    public @Nullable Asset texture;

    /** Laid over the square of each emitter of type 1. A particle born on an opaque pixel takes its colour and stays. */
    public @Nullable Asset stencil;

    public ParticleSettings() {}

    /** The world's settings, which are made if it has none. */
    public static ParticleSettings of(World world) {
        if (world.findSingleton(ParticleSettings.class).isEmpty()) {
            world.setSingleton(new ParticleSettings());
        }
        return world.singleton(ParticleSettings.class);
    }

    /** The world's own, or else defaults that it does not keep. */
    @Internal
    public static ParticleSettings in(World world) {
        return world.findSingleton(ParticleSettings.class).orElseGet(ParticleSettings::new);
    }
}

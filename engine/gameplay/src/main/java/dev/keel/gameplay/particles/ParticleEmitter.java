package dev.keel.gameplay.particles;

import dev.keel.reflect.Component;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A source of particles that are only seen, and touch nothing. */
@Component
public final class ParticleEmitter {
    /** From the object. */
    public Vector3f localTranslation = new Vector3f();

    public Quaternionf localRotation = new Quaternionf();

    /** A particle's first velocity in x, y and z, and its random spread in w. */
    public Vector4f velocity = new Vector4f(0);

    public Vector4f acceleration = new Vector4f(0);

    /** A particle's width in x and height in y. */
    public Vector3f size = new Vector3f();

    /** A particle lives for x seconds, and at random up to y more. */
    public Vector2f life = new Vector2f();

    /** Red, green, blue and opacity; above 1 it glows. */
    public Vector4f color = new Vector4f(0);

    /** 0 sprays a cone from a point; 1 emits from a unit square. */
    public int emitterType;

    public ParticleEmitter() {}
}

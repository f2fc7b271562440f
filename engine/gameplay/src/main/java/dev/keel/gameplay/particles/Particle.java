package dev.keel.gameplay.particles;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** One particle as it is to be drawn, in world space. {@link Particles} fills the same object for each. */
public final class Particle {
    /** Where it is now. */
    public final Vector3f position = new Vector3f();
    /** Where it started. */
    public final Vector3f birthplace = new Vector3f();

    /** Where on the square of an emitter of type 1 it was born, from 0 to 1 along Y and along Z. */
    public final Vector2f onSquare = new Vector2f();

    /** Its width and height. */
    public final Vector2f size = new Vector2f();

    /** With its fading in the opacity. */
    public final Vector4f color = new Vector4f();

    /** Radians. */
    public float angle;

    /** How much of its life is over, from 0 to just under 1. */
    public float progress;

    Particle() {}
}

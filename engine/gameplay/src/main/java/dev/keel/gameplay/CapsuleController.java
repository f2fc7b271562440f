package dev.keel.gameplay;

import static dev.keel.gameplay.internal.Settings.MAX_MAGNITUDE;

import dev.keel.physics.Capsule;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Unit;

/** Collides as an upright capsule that stands on the object's position, whatever its rotation and scale. */
@Reflect
public final class CapsuleController implements ControllerConfig {
    /** The room that the character takes. */
    public Capsule capsuleShape = new Capsule();

    /** The highest step that it walks up, and keeps its feet on going down. */
    @Unit("m")
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float stepHeight = 0.3f;

    /** The steepest slope that it stands on, in degrees. It slides off a steeper one. */
    @Range(min = 1, max = 80)
    public float slopeLimit = 50;

    /** The hardest that it pushes a dynamic body that it walks into. With 0, all bodies are walls. */
    @Unit("N")
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float pushForce = 500;

    /** With what it weighs on a dynamic body that it stands on. */
    @Unit("kg")
    @Range(min = 0, max = MAX_MAGNITUDE)
    public float mass = 70;

    /** The layers that it is in, one for each bit, as for a body. */
    public int layers = 1;

    /** The layers that it collides with, as for a body. */
    public int collidesWith = -1;

    public CapsuleController() {}
}

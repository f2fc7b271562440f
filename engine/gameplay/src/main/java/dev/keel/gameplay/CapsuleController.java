package dev.keel.gameplay;

import dev.keel.physics.Capsule;
import dev.keel.reflect.Reflect;

/** Collides as an upright capsule that stands on the object's position, whatever its rotation and scale. */
@Reflect
public final class CapsuleController implements ControllerConfig {
    public Capsule capsuleShape = new Capsule();

    /** The layers that it is in, one for each bit, as for a body. */
    public int layers = 1;

    /** The layers that it collides with, as for a body. */
    public int collidesWith = -1;

    public CapsuleController() {}
}

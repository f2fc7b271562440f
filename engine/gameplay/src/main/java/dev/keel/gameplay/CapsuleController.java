package dev.keel.gameplay;

import dev.keel.physics.Capsule;
import dev.keel.reflect.Reflect;

/** Collides as an upright capsule that stands on the object's position, whatever its rotation and scale. */
@Reflect
public final class CapsuleController implements ControllerConfig {
    public Capsule capsuleShape = new Capsule();
}

package dev.keel.gameplay.objects;

import dev.keel.reflect.Component;
import dev.keel.reflect.Unit;
import org.joml.Vector3f;

/** Moves an object in a straight line, through whatever is in its way. */
@Component
public final class Motion {
    /** In its parent's space. */
    @Unit("m/s")
    public Vector3f velocity = new Vector3f();

    /** Has the velocity turned by the object's own rotation and then multiplied by its scale, once; it is then false. */
    public boolean aimed;

    /** At rest. */
    public Motion() {}

    /** With this velocity. */
    public Motion(float x, float y, float z) {
        velocity.set(x, y, z);
    }
}

package dev.keel.gameplay.objects;

import dev.keel.reflect.Component;
import dev.keel.reflect.Unit;
import org.joml.Vector3f;

/** Turns an object at a steady rate. */
@Component
public final class Spin {
    /** About each axis of its parent's space. A 2D game uses Z alone. */
    @Unit("°/s")
    public Vector3f rate = new Vector3f();

    /** At rest. */
    public Spin() {}

    /** At these degrees a second about each axis. */
    public Spin(float x, float y, float z) {
        rate.set(x, y, z);
    }
}

package dev.keel.scene;

import dev.keel.reflect.Component;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The parts of its parent's pose that an object's {@link Transform} does not follow, as for a name that stays upright
 * over a ship.
 *
 * @param position its position counts from the world's origin
 * @param rotation it does not turn with the parent
 * @param scale it does not grow with the parent
 * @param offsetRotation it does not swing round the parent
 * @param offsetScale it keeps its distance as the parent grows
 */
@Component
public record IgnoreParent(
        boolean position, boolean rotation, boolean scale, boolean offsetRotation, boolean offsetScale) {

    /** The space that the child's position is in. */
    Transform forOffset(Transform parent) {
        return without(parent, offsetRotation, offsetScale);
    }

    /** The space that its rotation and scale are in. */
    Transform forShape(Transform parent) {
        return without(parent, rotation, scale);
    }

    private Transform without(Transform parent, boolean unturned, boolean unscaled) {
        Transform space = new Transform();
        space.position.set(position ? new Vector3f() : parent.position);
        space.rotation.set(unturned ? new Quaternionf() : parent.rotation);
        space.scale.set(unscaled ? new Vector3f(1) : parent.scale);
        return space;
    }
}

package dev.keel.physics;

import dev.keel.ecs.Entity;
import java.nio.FloatBuffer;

/**
 * A body as lines, for drawing: the shapes that physics has accepted, at the sizes that it uses.
 *
 * @param lines x, y and z of both ends of each line, from the object's position in the world, with its scale applied.
 *     They turn with the object, unless it is a character.
 */
public record Outline(Entity entity, Kind kind, FloatBuffer lines) {
    /** What the body is doing. */
    public enum Kind {
        STATIC,
        KINEMATIC,
        AWAKE,
        ASLEEP,
        TRIGGER,
        CHARACTER
    }
}

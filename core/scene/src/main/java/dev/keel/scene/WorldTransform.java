package dev.keel.scene;

import dev.keel.reflect.Component;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.State;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * An entity's pose in world space, for loops to read. {@link WorldTransforms} fills it in for the entities that have
 * one. To move an entity, change its {@link Transform}.
 */
@Component
public final class WorldTransform {
    /** Where its origin is in the world. */
    @State
    @ReadOnly
    public Vector3f position = new Vector3f();

    /** Its own and all its ancestors' together. */
    @State
    @ReadOnly
    public Quaternionf rotation = new Quaternionf();

    /** Its own and all its ancestors', multiplied axis by axis. */
    @State
    @ReadOnly
    public Vector3f scale = new Vector3f(1, 1, 1);

    /** The identity, until the next refresh. */
    public WorldTransform() {}
}

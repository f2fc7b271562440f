package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Reflect;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What a ray or a moving shape met.
 *
 * @param entity the object, or null for the ground plane
 * @param point where on its surface, in world space
 * @param normal the way that the surface faces there, of length 1
 * @param distance how far the ray or the shape had travelled
 */
@Reflect
public record Hit(@Nullable Entity entity, Vector3f point, Vector3f normal, float distance) {}

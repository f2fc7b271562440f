package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Reflect;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Two things that touch, as one of them sees it. When a contact ends, the values are those with which it began.
 *
 * @param self the object whose signal this is
 * @param other what it touches, or null for the ground plane. When a contact ends, it may have been destroyed.
 * @param point where, in world space
 * @param normal the way in which {@code other} pushes {@code self}, of length 1
 * @param speed how fast the two were closing along the normal
 * @param trigger whether either is a trigger, so that they pass through each other
 */
@Reflect
public record Contact(
        Entity self, @Nullable Entity other, Vector3f point, Vector3f normal, float speed, boolean trigger) {}

package dev.keel.gameplay.particles;

import dev.keel.reflect.Reflect;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Particles that were born at even intervals, while their emitter went from one place to another.
 *
 * @param end the emitter's time when the last was born
 * @param span the seconds over which they were born; 0 for a burst
 * @param first the number of the first
 */
@Reflect
record Puff(double end, float span, int first, int count, Vector3f from, Vector3f to, Quaternionf rotation) {}

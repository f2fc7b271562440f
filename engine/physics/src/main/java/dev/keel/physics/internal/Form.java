package dev.keel.physics.internal;

import org.joml.Vector3fc;

/**
 * The measurements of one piece of a body, in metres. Equal forms share one native shape.
 *
 * <p>Where a form is {@code flat} it stands for an area in the XY plane, and weighs by that area.
 */
sealed interface Form {
    record Cuboid(float x, float y, float z, float edgeRadius, boolean flat) implements Form {}

    record Ball(float radius, boolean flat) implements Form {}

    record Pill(float radius, float halfHeight, boolean flat) implements Form {}

    record Hull(CheckedMesh mesh, Vector3fc scale, float edgeRadius, boolean flat) implements Form {}

    record Surface(CheckedMesh mesh) implements Form {}

    record ScaledSurface(Surface surface, Vector3fc scale) implements Form {}
}

package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** The form of a shape. Sizes are in the units of the scene. */
@Reflect
public sealed interface Geometry permits Box, Sphere, Capsule, ConvexHull, TriangleMesh {}

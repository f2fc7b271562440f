package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** A solid form, centred on its origin. Sizes are in metres. */
@Reflect
public sealed interface Geometry permits Box, Sphere, Capsule {}

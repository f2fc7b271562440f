package dev.keel.gameplay;

import dev.keel.reflect.Reflect;

/** How a {@link Motor} collides with bodies. */
@Reflect
public sealed interface ControllerConfig permits CapsuleController {}

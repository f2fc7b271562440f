package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import java.util.List;

/** What a snapshot holds of {@link Physics}. The bodies themselves are built again from their components. */
@Reflect
final class PhysicsState {
    /** In the order of Jolt's ids. Jolt resolves contacts in that order, which shows in the last digits of a move. */
    @State
    List<Entity> bodies = List.of();

    /** How many of the bodies come before the ground plane. */
    @State
    int bodiesBeforeFloor;

    @State
    float gravity;

    @State
    float stepSeconds;
}

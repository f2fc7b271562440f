package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.Traits;

/** Reads a component's settings as what Jolt may be given. */
final class BodyTraits {
    private static final Bounds MASS = bounds("mass");
    private static final Bounds FRICTION = bounds("friction");
    private static final Bounds BOUNCE = bounds("bounce");
    private static final Bounds LINEAR_DAMPING = bounds("linearDamping");
    private static final Bounds ANGULAR_DAMPING = bounds("angularDamping");
    private static final Bounds GRAVITY_SCALE = bounds("gravityScale");

    private BodyTraits() {}

    private static Bounds bounds(String property) {
        return Bounds.of(RigidBody.class, property);
    }

    static Traits of(World world, Entity entity, RigidBody body, Space space) {
        int freedoms = freedoms(body.locks, space.flat());
        // Jolt cannot solve a dynamic body that has no way to move.
        Traits.Role role = body.type == BodyType.DYNAMIC
                ? freedoms == 0 ? Traits.Role.KINEMATIC : Traits.Role.DYNAMIC
                : body.type == BodyType.KINEMATIC ? Traits.Role.KINEMATIC : Traits.Role.STATIC;
        return new Traits(
                role,
                body.trigger,
                body.layers,
                body.collidesWith,
                MASS.check(world, entity, body.mass),
                FRICTION.check(world, entity, body.friction),
                BOUNCE.check(world, entity, body.bounce),
                LINEAR_DAMPING.check(world, entity, body.linearDamping),
                ANGULAR_DAMPING.check(world, entity, body.angularDamping),
                GRAVITY_SCALE.check(world, entity, body.gravityScale),
                body.continuous,
                body.canSleep,
                freedoms);
    }

    /** With no friction, so that it drags nothing along. */
    static Traits ofWalker(int layers, int collidesWith) {
        return new Traits(Traits.Role.CHARACTER, false, layers, collidesWith, 1, 0, 0, 0, 0, 0, false, false, 0);
    }

    private static int freedoms(Locks locks, boolean flat) {
        return (locks.x ? 0 : 1)
                | (locks.y ? 0 : 2)
                | (locks.z || flat ? 0 : 4)
                | (locks.rotationX || flat ? 0 : 8)
                | (locks.rotationY || flat ? 0 : 16)
                | (locks.rotationZ ? 0 : 32);
    }
}

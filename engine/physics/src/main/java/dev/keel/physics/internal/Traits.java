package dev.keel.physics.internal;

/**
 * All that a body is, other than its shape and its place. The caller has kept each number within its property's range.
 *
 * @param freedoms a bit for each way that a dynamic body can move: along X, Y and Z, then about them
 */
public record Traits(
        Role role,
        boolean trigger,
        int layers,
        int collidesWith,
        float mass,
        float friction,
        float bounce,
        float linearDamping,
        float angularDamping,
        float gravityScale,
        boolean continuous,
        boolean canSleep,
        int freedoms) {
    /** What moves a body. */
    public enum Role {
        STATIC,
        KINEMATIC,
        DYNAMIC,
        CHARACTER
    }

    static final Traits FLOOR = new Traits(Role.STATIC, false, -1, -1, 1, 0.5f, 0, 0, 0, 0, false, false, 0);

    /** Whether each names a layer of the other. */
    public boolean meets(Traits other) {
        return JoltLayers.meet(layers, collidesWith, other.layers, other.collidesWith);
    }
}

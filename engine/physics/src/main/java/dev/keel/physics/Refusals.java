package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.Problem;
import dev.keel.scene.Faults;
import org.jspecify.annotations.Nullable;

/** Tells the user of values that were kept from Jolt. */
final class Refusals {
    private Refusals() {}

    static void reportOnce(World world, @Nullable Entity entity, RefusedValue refusal) {
        // A restore builds the bodies of entities that had died since physics last looked.
        if (entity == null || world.isAlive(entity)) {
            Faults.reportOnce(world, entity, refusal.path(), problem(refusal));
        }
    }

    static Problem problem(RefusedValue refusal) {
        return Problem.error(refusal.reason()).withFix(refusal.fix());
    }
}

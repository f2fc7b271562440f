package dev.keel.gameplay.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.PhysicsSettings;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.scene.Faults;

/** Checks a motor's or camera's numbers. Files and scripts are held to their ranges already; Java code is not. */
public final class Settings {
    /** Small enough that the product of a few is still finite. */
    public static final int MAX_MAGNITUDE = 1_000_000;

    private Settings() {}

    /** Whether characters are seen from the side, and keep to the XY plane. */
    public static boolean isFlat(World world) {
        return world.findSingleton(PhysicsSettings.class)
                .map(settings -> settings.flat)
                .orElse(false);
    }

    /** Whether each float property of the value at {@code path} is usable. Reports, once, any that is not. */
    public static boolean areUsable(World world, Entity entity, String path, Object settings) {
        boolean usable = true;
        for (Property property : Type.of(settings.getClass()).properties()) {
            if (property.get(settings) instanceof Float value) {
                double min = Math.max(property.metadata().min(), -MAX_MAGNITUDE);
                double max = Math.min(property.metadata().max(), MAX_MAGNITUDE);
                if (!(value >= min && value <= max)) {
                    Problem problem = Problem.error(value + " is out of range")
                            .withFix("give a number from " + (long) min + " to " + (long) max);
                    Faults.reportOnce(world, entity, path + "." + property.name(), problem);
                    usable = false;
                }
            }
        }
        return usable;
    }
}

package dev.keel.physics;

import dev.keel.ecs.World;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** A singleton that fits physics to a game in two dimensions, or in other units than metres. */
@Reflect
public final class PhysicsSettings {
    /** How long one unit of the scene is, such as 0.01 for pixels. Gravity, velocities and queries are in units too. */
    @Range(min = 1e-6, max = 1e6)
    public float metresPerUnit = 1;

    /** Whether bodies stay in the XY plane and turn only about Z. They then meet whatever their Z, and keep it. */
    public boolean flat;

    public PhysicsSettings() {}

    /** The world's settings, which are made if it has none. */
    public static PhysicsSettings of(World world) {
        if (world.findSingleton(PhysicsSettings.class).isEmpty()) {
            world.setSingleton(new PhysicsSettings());
        }
        return world.singleton(PhysicsSettings.class);
    }
}

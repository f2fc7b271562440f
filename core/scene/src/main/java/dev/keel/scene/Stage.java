package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Reflect;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a scene says of the world as a whole: its axes, its gravity, its player and its clocks. */
@Reflect
public final class Stage {
    static final float EARTH_GRAVITY = 9.81f;

    /** The axis that points up. */
    public Up up = Up.Y;

    /** In metres per second squared. */
    public Vector3f gravity = new Vector3f(0, -EARTH_GRAVITY, 0);

    /** The object that input controls. */
    public @Nullable Entity player;

    /** By name. They are set as the scene loads; to change one later, use {@link World#clock(String)}. */
    public Map<String, ClockSettings> clocks = new LinkedHashMap<>();

    public Stage() {}

    static Vector3f gravityFor(Up up) {
        return new Vector3f().fma(-EARTH_GRAVITY, up.up());
    }

    /** The world's stage; a world without one gets the default. Loading a scene replaces it, so do not keep it. */
    public static Stage of(World world) {
        return world.findSingleton(Stage.class).orElseGet(() -> {
            Stage stage = new Stage();
            world.setSingleton(stage);
            return stage;
        });
    }
}

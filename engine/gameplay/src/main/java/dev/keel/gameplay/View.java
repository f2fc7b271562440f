package dev.keel.gameplay;

import dev.keel.ecs.World;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Where the world is seen from. {@link GameplayModule} sets it late in each tick, and a renderer reads it. */
@Reflect
public final class View {
    /** In world space. */
    @State
    public final Vector3f eye = new Vector3f();

    /** The view looks along this rotation's -Z, with its +Y up. */
    @State
    public final Quaternionf rotation = new Quaternionf();

    /** The horizontal field of view, in degrees. */
    @State
    public float fov = CameraMode.DEFAULT_FOV;

    /** Radians to the left of where the player faces. Kept relative, so that turning the player turns the view. */
    @State
    float yaw;

    /** Radians below level. */
    @State
    float pitch;

    /** False while the world has had nothing to look at. */
    @State
    private boolean isPlaced;

    private View() {}

    /**
     * The world's view, which can be drawn from at any time, also before the first tick. With no player it starts with
     * the whole scene in sight, and is then left to you.
     */
    public static View of(World world) {
        View view = world.findSingleton(View.class).orElse(null);
        if (view == null) {
            view = new View();
            world.setSingleton(view);
        }
        if (!view.isPlaced) {
            view.isPlaced = new CameraRig(world, view).placeFirst();
        }
        return view;
    }
}

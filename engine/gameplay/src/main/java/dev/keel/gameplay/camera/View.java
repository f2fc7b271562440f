package dev.keel.gameplay.camera;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.ecs.WorldAware;
import dev.keel.gameplay.input.Input;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Where the world is seen from. {@link CameraModule} sets it late in each tick, and a renderer reads it. */
@Reflect
public final class View implements WorldAware {
    /** The object whose {@link Camera} is shown. With none: the player's, or else the first that is on no character. */
    public @Nullable Entity camera;

    /** In world space. */
    @State
    public final Vector3f eye = new Vector3f();

    /** The view looks along this rotation's -Z, with its +Y up. */
    @State
    public final Quaternionf rotation = new Quaternionf();

    /** The horizontal field of view, in degrees. */
    @State
    public float fov = CameraMode.DEFAULT_FOV;

    /** With none, it sees in perspective. */
    @State
    public @Nullable Orthographic orthographic;

    /** Whether the player's view has left it, to fly as a free camera. The action {@code freeCamera} toggles this. */
    @State
    public boolean flying;

    /** Radians to the left of where the player faces. Kept relative, so that turning the player turns the view. */
    @State
    float yaw;

    /** Radians below level. */
    @State
    float pitch;

    /** How many metres short of its place bodies have kept a third-person eye. */
    @State
    float shortfall;

    /** False while the world has had nothing to look at. */
    @State
    private boolean isPlaced;

    private transient @Nullable World world;

    private View() {}

    @Override
    public void joined(World world) {
        this.world = world;
    }

    /**
     * The world's main view, which can be drawn from at any time, also before the first tick. With no player and no
     * camera it starts with the whole scene in sight, and is then left to you.
     */
    public static View of(World world) {
        View view = world.findSingleton(View.class).orElse(null);
        if (view == null) {
            view = new View();
            world.setSingleton(view);
        }
        if (!view.isPlaced) {
            view.isPlaced = Director.placeFirst(world, view);
        }
        return view;
    }

    /** What any one camera sees now, as for a second viewport. The result is a copy. */
    public static View from(World world, Entity camera) {
        View main = of(world);
        View view = new View();
        view.world = world;
        view.camera = camera;
        view.eye.set(main.eye);
        view.rotation.set(main.rotation);
        view.fov = main.fov;
        if (Director.isPlayer(world, camera)) {
            view.flying = main.flying;
            view.yaw = main.yaw;
            view.pitch = main.pitch;
            view.shortfall = main.shortfall;
        }
        if (world.isAlive(camera)) {
            Director.place(world, view, camera, 0);
        }
        return view;
    }

    /** The object that it sees from or follows, if any. A player is followed even without a {@link Camera}. */
    @Expose
    public @Nullable Entity shownCamera() {
        return world == null ? null : Director.shown(world, this);
    }

    /** The direction that it looks in. */
    @Expose
    public Vector3f forward() {
        return rotation.transform(new Vector3f(0, 0, -1));
    }

    /**
     * Where a ray that finds what is pointed at begins. In perspective that is the eye. With an orthographic camera it
     * is the point under the pointer, level with the camera.
     */
    @Expose
    public Vector3f underPointer() {
        return world == null ? new Vector3f(eye) : new Pointing(world, this).origin;
    }

    /** The direction of that ray. */
    @Expose
    public Vector3f towardsPointer() {
        return world == null ? forward() : new Pointing(world, this).direction;
    }

    /** The level direction in which the action {@code forward} takes the player, or none while the view flies. */
    @Expose
    public @Nullable Vector3f heading() {
        return world == null ? null : Director.heading(world, this);
    }

    /** Whether {@link Input#look} turns it. */
    @Internal
    public boolean followsLook() {
        return world != null && Director.followsLook(world, this);
    }
}

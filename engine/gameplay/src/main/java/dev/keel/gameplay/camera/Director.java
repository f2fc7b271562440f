package dev.keel.gameplay.camera;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.internal.Placement;
import dev.keel.gameplay.internal.Settings;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.sprites.Text;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Chooses the camera that a {@link View} shows, and what the player's input means under it. */
final class Director {
    private static final float OVERVIEW_PITCH = (float) Math.toRadians(30);
    private static final float MIN_OVERVIEW_DISTANCE = 10;

    private Director() {}

    private static @Nullable Entity player(World world) {
        Entity player = Stage.of(world).player;
        return player != null && world.isAlive(player) ? player : null;
    }

    static boolean isPlayer(World world, Entity entity) {
        return entity.equals(player(world));
    }

    static @Nullable Entity shown(World world, View view) {
        if (view.camera != null && world.isAlive(view.camera) && world.isEnabled(view.camera)) {
            return view.camera;
        }
        Entity player = player(world);
        if (player != null && world.has(player, Camera.class)) {
            return player;
        }
        List<Entity> placed = new ArrayList<>();
        world.query().with(Camera.class).without(Motor.class).forEach((Entity entity) -> placed.add(entity));
        // Storage order changes as parts come and go, and the picture must not.
        return placed.stream()
                .min((a, b) -> Integer.compare(a.index(), b.index()))
                .orElse(player);
    }

    /** Gives a new view its first place. Returns false if there is nothing to look at yet. */
    static boolean placeFirst(World world, View view) {
        Entity shown = shown(world, view);
        if (shown == null) {
            return overlookScene(world, view);
        }
        if (isCharacter(world, shown)) {
            new CameraRig(world, view, shown).placeFirst();
        }
        place(world, view, shown, 0);
        return true;
    }

    static void place(World world, View view, Entity camera, float dt) {
        view.orthographic = flatnessOf(world, camera);
        if (isCharacter(world, camera)) {
            new CameraRig(world, view, camera).follow(dt);
            return;
        }
        Placement placement = new Placement(world, camera);
        if (placement.isUsable()) {
            stand(world, view, placement.position(), placement.rotation());
            view.fov = CameraRig.modeOf(world, camera).fov;
        }
    }

    private static void stand(World world, View view, Vector3fc position, Quaternionfc rotation) {
        view.eye.set(position);
        view.rotation.set(rotation);
        if (Stage.of(world).up == Up.Y_DOWN) {
            view.rotation.mul(1, 0, 0, 0);
        }
    }

    private static @Nullable Orthographic flatnessOf(World world, Entity camera) {
        return world.has(camera, Camera.class) ? world.read(camera, Camera.class).orthographic : null;
    }

    /** Before the motors move. */
    static void look(World world) {
        View view = View.of(world);
        Entity player = player(world);
        if (player != null && !world.clockOf(player).isPaused() && followsLook(world, view)) {
            Input input = Input.of(world);
            view.flying ^= input.wasPressed(Input.FREE_CAMERA) && player.equals(shown(world, view));
            new CameraRig(world, view, player).look(input.lookDelta());
        }
    }

    /** After all has moved. */
    static void follow(World world) {
        View view = View.of(world);
        Entity player = player(world);
        if (player != null && world.isEnabled(player) && world.has(player, Motor.class) && !Settings.isFlat(world)) {
            new CameraRig(world, view, player).turnMovingPlayer(followsLook(world, view));
        }
        Entity shown = shown(world, view);
        if (shown != null) {
            place(
                    world,
                    view,
                    shown,
                    world.clockOf(shown).isTicking() ? world.clockOf(shown).dt() : 0);
        }
    }

    /** The player's own camera does, and one that a walking player carries, unless the game is seen from the side. */
    static boolean followsLook(World world, View view) {
        if (Settings.isFlat(world)) {
            return false;
        }
        Entity player = player(world);
        Entity shown = shown(world, view);
        if (player == null || player.equals(shown)) {
            return player != null && isCharacter(world, player);
        }
        while (shown != null && !shown.equals(player)) {
            shown = world.parent(shown);
        }
        return shown != null && world.has(player, Motor.class);
    }

    static @Nullable Vector3f heading(World world, View view) {
        Entity player = player(world);
        if (player != null && followsLook(world, view)) {
            return new CameraRig(world, view, player).walkingHeading();
        }
        // Up the picture, also for a camera that looks straight down.
        Vector3fc up = Stage.of(world).up.up();
        Vector3f ahead = up.cross(view.rotation.transform(new Vector3f(1, 0, 0)), new Vector3f());
        return ahead.lengthSquared() > 1e-6f ? ahead.normalize() : view.forward();
    }

    /** The hero of a flat game just carries its flat camera. */
    private static boolean isCharacter(World world, Entity entity) {
        boolean walks = world.has(entity, Motor.class);
        return flatnessOf(world, entity) == null ? walks || isPlayer(world, entity) : walks && !Settings.isFlat(world);
    }

    private static boolean hasOnlyPictures(World world) {
        Query pictures = world.query().withAny(Sprite.class, Text.class).without(OnScreen.class);
        return world.query().with(Mesh.class).count() == 0 && pictures.count() > 0;
    }

    private static boolean overlookScene(World world, View view) {
        if (hasOnlyPictures(world)) {
            stand(world, view, new Vector3f(), new Quaternionf());
            view.orthographic = new Orthographic();
            return true;
        }
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        world.forEach((Entity entity, @In Transform transform) -> {
            if (world.parent(entity) == null && Float.isFinite(transform.position.lengthSquared())) {
                min.min(transform.position);
                max.max(transform.position);
            }
        });
        if (!min.isFinite()) {
            return false;
        }
        Up up = Stage.of(world).up;
        float distance = Math.max(MIN_OVERVIEW_DISTANCE, Math.min(min.distance(max), Settings.MAX_MAGNITUDE));
        CameraRig.aim(view, up, up.forward(), OVERVIEW_PITCH);
        view.eye.set(min).lerp(max, 0.5f).fma(-distance, view.forward());
        return true;
    }
}

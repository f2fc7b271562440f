package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.visual.Debug;
import dev.keel.physics.Physics;
import dev.keel.physics.PhysicsModule;
import dev.keel.render.internal.window.Eye;
import dev.keel.render.internal.window.Preview;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.scene.Up;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The lines that the editor draws among a scene's objects. */
final class Marks {
    /** Lines each way from the middle of the grid. */
    private static final int REACH = 24;

    /** Each line is cut into pieces, to fade towards the rim. */
    private static final int PIECE = 4;

    private static final int[] AXIS_COLORS = {0xE5534B, 0x57C254, 0x4C8DFF};
    private static final int MOST_OUTLINED = 500;

    private Marks() {}

    /** On the ground through the origin, or for a flat camera, across its view. */
    static void grid(Preview preview, EditorCamera camera, Up up) {
        int normal = (camera.isFlat() ? up.forward() : up.up()).maxComponent();
        float step = (float) Math.pow(10, Math.floor(Math.log10(camera.distance() / 3.5) + 0.01));
        Vector3f middle = new Vector3f(camera.pivot).div(step).round().mul(step).setComponent(normal, 0);
        if (camera.isFlat()) {
            Eye eye = camera.eye();
            middle.setComponent(
                    normal, eye.position().get(normal) + up.forward().get(normal) * (eye.near() + eye.far()) / 2);
        }
        for (int turn = 1; turn <= 2; turn++) {
            int along = (normal + turn) % 3;
            int across = 3 - normal - along;
            for (int line = -REACH; line <= REACH; line++) {
                long number = Math.round(middle.get(across) / step) + (long) line;
                int color = number == 0 ? AXIS_COLORS[along] : 0x78808E;
                float strength = number == 0 ? 0.9f : number % 10 == 0 ? 0.7f : 0.4f;
                for (int piece = -REACH; piece < REACH; piece += PIECE) {
                    float fade = Math.min(1, 2 - 2 * Vector2f.length(line, piece + PIECE / 2f) / REACH);
                    Vector3f from = new Vector3f(middle)
                            .setComponent(across, number * step)
                            .setComponent(along, middle.get(along) + piece * step);
                    Vector3f to = new Vector3f(from).setComponent(along, from.get(along) + PIECE * step);
                    if (fade > 0) {
                        preview.mark(from, to, (int) (255 * strength * fade) << 24 | color, false);
                    }
                }
            }
        }
    }

    /** Has the renderer outline the bodies. A world that never ticks gets physics only for this. */
    static void colliders(World world, boolean isStill) {
        Debug.of(world).colliders = true;
        if (isStill) {
            if (world.findSingleton(Physics.class).isEmpty()) {
                GameplayModule.readCollisionMeshes(world);
                world.install(new PhysicsModule());
            }
            world.singleton(Physics.class).catchUp();
        }
    }

    /** One box around each of the objects, with its descendants. */
    static void outline(Preview preview, World world, List<Entity> objects) {
        for (Entity object : objects.subList(0, Math.min(MOST_OUTLINED, objects.size()))) {
            Transform pose = Transforms.inWorld(world, object, new Transform());
            Matrix4f space = new Matrix4f().translationRotate(pose.position, Transforms.unit(pose.rotation));
            Matrix4f into = space.invertAffine(new Matrix4f());
            Bounds bounds = new Bounds();
            Trees.withDescendants(world, List.of(object), 1 + MOST_OUTLINED * 4 / objects.size()).stream()
                    .flatMap(piece -> preview.boxes(piece).stream())
                    .forEach(box -> bounds.add(into.mulAffine(box, new Matrix4f())));
            for (int corner = 0; corner < 8; corner++) {
                for (int axis = 1; axis < 8; axis *= 2) {
                    if ((corner & axis) == 0) {
                        preview.mark(
                                space.transformPosition(bounds.corner(corner)),
                                space.transformPosition(bounds.corner(corner | axis)),
                                0xFF000000 | Theme.SELECTION,
                                true);
                    }
                }
            }
        }
    }
}

package dev.keel.gameplay.camera;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.screen.Viewport;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The ray of a view through the pointer. It needs only the window's shape, so a recording points at the same things. */
final class Pointing {
    final Vector3f origin;
    final Vector3f direction;

    Pointing(World world, View view) {
        Input input = Input.of(world);
        Vector2f window = new Vector2f(input.aspect, 1);
        window.div(Screen.of(world).settings().scaleAt(window.x, window.y));
        Entity camera = view.shownCamera();
        Rect area = areaOf(world, camera, window, input.pointer);
        Orthographic flat = view.orthographic;
        origin = new Vector3f(view.eye);
        if (flat != null) {
            Transform pose = new Transform();
            if (camera != null) {
                Transforms.inWorld(world, camera, pose);
            }
            Vector2f extent = flat.fit(area, window, pose.scale);
            origin.add(view.rotation.transform(fromMiddle(area, input.pointer).mul(extent.x, extent.y, 0)));
            direction = view.forward();
        } else {
            float width = 2 * (float) Math.tan(Math.toRadians(view.fov) / 2);
            float height = width * area.height / (area.width * input.aspect);
            Vector3f ahead =
                    fromMiddle(area, input.pointer).mul(width, height, 0).sub(0, 0, 1);
            direction = view.rotation.transform(ahead.normalize());
        }
    }

    /** Of the viewports that show the camera, the topmost under the pointer, or else the first; with none, the window. */
    private static Rect areaOf(World world, @Nullable Entity camera, Vector2fc window, Vector2fc pointer) {
        Rect chosen = null;
        for (Entity entity : Viewport.inOrder(world)) {
            Viewport viewport = world.read(entity, Viewport.class);
            Entity shown = viewport.camera == null ? View.of(world).shownCamera() : viewport.camera;
            Rect area = viewport.areaIn(window);
            if (Objects.equals(shown, camera) && !viewport.drawsTexture() && area.width > 0 && area.height > 0) {
                Vector3f offset = fromMiddle(area, pointer).absolute();
                chosen = chosen == null || Math.max(offset.x, offset.y) <= 0.5f ? area : chosen;
            }
        }
        return chosen == null ? new Viewport().area : chosen;
    }

    /** To the right and up, in fractions of the area. */
    private static Vector3f fromMiddle(Rect area, Vector2fc pointer) {
        return new Vector3f((pointer.x() - area.x) / area.width - 0.5f, 0.5f - (pointer.y() - area.y) / area.height, 0);
    }
}

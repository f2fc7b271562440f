package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.render.internal.window.Preview;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes that grows. While it is empty, its measures are not finite. */
final class Bounds {
    private final Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);

    /** Around what is drawn of objects, or where nothing is, around their origins. */
    static Bounds of(Preview preview, World world, List<Entity> objects) {
        Bounds bounds = new Bounds();
        for (Entity object : objects) {
            List<Matrix4fc> boxes = preview.boxes(object);
            boxes.forEach(bounds::add);
            if (boxes.isEmpty()) {
                bounds.add(Transforms.inWorld(world, object, new Transform()).position);
            }
        }
        return bounds;
    }

    /** Takes in what a matrix makes of the cube from -1 to 1. */
    void add(Matrix4fc box) {
        Vector3f from = new Vector3f();
        Vector3f to = new Vector3f();
        box.transformAab(-1, -1, -1, 1, 1, 1, from, to);
        add(from);
        add(to);
    }

    private void add(Vector3fc point) {
        if (point.isFinite()) {
            least.min(point);
            most.max(point);
        }
    }

    /** Its three bits say for X, Y and Z whether it is on the far side. */
    Vector3f corner(int number) {
        return new Vector3f(
                ((number & 1) == 0 ? least : most).x,
                ((number & 2) == 0 ? least : most).y,
                ((number & 4) == 0 ? least : most).z);
    }

    Vector3f centre() {
        return least.lerp(most, 0.5f, new Vector3f());
    }

    /** 0 while it is empty. */
    float radius() {
        return least.isFinite() ? least.distance(most) / 2 : 0;
    }
}

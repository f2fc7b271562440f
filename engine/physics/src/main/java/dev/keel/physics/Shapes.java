package dev.keel.physics;

import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Solid;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns a body's shapes into solids, and tells whether they have been edited since. */
final class Shapes {
    private Shapes() {}

    /** The usable shapes, in the frame of an unscaled body. One bad shape does not cost the body its others. */
    static List<Solid> solids(List<Shape> shapes, Vector3fc bodyScale, Consumer<RefusedValue> refusals) {
        Transform scaling = new Transform();
        scaling.scale.set(bodyScale);
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            if (shape.geometry != null) {
                try {
                    solids.add(solid("RigidBody.shapes[" + i + "]", shape.geometry, shape.localTransform, scaling));
                } catch (RefusedValue refusal) {
                    refusals.accept(refusal);
                }
            }
        }
        return solids;
    }

    private static Solid solid(String path, Geometry geometry, Transform local, Transform scaling) {
        Limits.checkRotation(path + ".localTransform.rotation", local.rotation);
        Limits.checkScale(path + ".localTransform.scale", local.scale);
        Transform placed = Transforms.compose(scaling, local, new Transform());
        Pose pose = new Pose(path + ".localTransform", placed.position, placed.rotation);
        String geometryPath = path + ".geometry";
        if (geometry instanceof Box box) {
            return Solid.box(geometryPath, pose, box.halfExtents, placed.scale);
        } else if (geometry instanceof Sphere sphere) {
            return Solid.sphere(geometryPath, pose, sphere.radius, placed.scale);
        }
        Capsule capsule = geometry instanceof Capsule given ? given : new Capsule();
        return Solid.capsule(geometryPath, pose, capsule.radius, capsule.halfHeight, placed.scale);
    }

    /** Like the other comparisons here, takes NaN to equal itself, so that a bad value is not an edit on every tick. */
    static boolean same(List<Shape> a, List<Shape> b) {
        if (a.size() != b.size()) {
            return false;
        }
        for (int i = 0; i < a.size(); i++) {
            Shape first = a.get(i);
            Shape second = b.get(i);
            if (!same(first.localTransform, second.localTransform) || !same(first.geometry, second.geometry)) {
                return false;
            }
        }
        return true;
    }

    static boolean same(Transform a, Transform b) {
        return a.position.equals(b.position) && a.rotation.equals(b.rotation) && a.scale.equals(b.scale);
    }

    static boolean same(@Nullable Geometry a, @Nullable Geometry b) {
        if (a instanceof Box first && b instanceof Box second) {
            return first.halfExtents.equals(second.halfExtents);
        } else if (a instanceof Sphere first && b instanceof Sphere second) {
            return Float.compare(first.radius, second.radius) == 0;
        } else if (a instanceof Capsule first && b instanceof Capsule second) {
            return Float.compare(first.radius, second.radius) == 0
                    && Float.compare(first.halfHeight, second.halfHeight) == 0;
        }
        return a == null && b == null;
    }
}

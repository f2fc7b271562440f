package dev.keel.physics;

import dev.keel.ecs.World;
import dev.keel.physics.internal.CheckedMesh;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Solid;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns a body's shapes into solids, and tells whether they have been edited since. */
final class Shapes {
    private final World world;
    private final Space space;

    Shapes(World world, Space space) {
        this.world = world;
        this.space = space;
    }

    /** The usable shapes, in the frame of an unscaled body. One bad shape does not cost the body its others. */
    List<Solid> solids(List<Shape> shapes, Vector3fc bodyScale, boolean isDynamic, Consumer<RefusedValue> refusals) {
        Transform scaling = new Transform();
        scaling.scale.set(bodyScale);
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < shapes.size(); i++) {
            Geometry geometry = shapes.get(i).geometry;
            if (geometry != null) {
                String path = "RigidBody.shapes[" + i + "]";
                Transform local = shapes.get(i).localTransform;
                try {
                    Limits.checkRotation(path + ".localTransform.rotation", local.rotation);
                    Limits.checkScale(path + ".localTransform.scale", local.scale);
                    Transform placed = Transforms.compose(scaling, local, new Transform());
                    Pose pose = space.pose(path + ".localTransform", placed);
                    solids.add(solid(geometry, setting(path + ".geometry", pose, placed.scale, isDynamic)));
                } catch (RefusedValue refusal) {
                    refusals.accept(refusal);
                }
            }
        }
        return solids;
    }

    /** What a query feels its way with. */
    Solid probe(Geometry geometry) {
        if (geometry instanceof TriangleMesh) {
            throw new RefusedValue("shape", "a TriangleMesh has no inside to search with", "use a ConvexHull");
        }
        return solid(geometry, setting("shape", space.pose("shape", new Transform()), new Vector3f(1), false));
    }

    private Solid.Setting setting(String path, Pose pose, Vector3fc scale, boolean isDynamic) {
        return new Solid.Setting(path, pose, scale.mul(space.metresPerUnit(), new Vector3f()), space.flat(), isDynamic);
    }

    private Solid solid(Geometry geometry, Solid.Setting setting) {
        if (geometry instanceof Box box) {
            return setting.box(box.halfExtents);
        } else if (geometry instanceof Sphere sphere) {
            return setting.sphere(sphere.radius);
        } else if (geometry instanceof Capsule capsule) {
            return setting.capsule(capsule.radius, capsule.halfHeight);
        } else if (geometry instanceof ConvexHull hull) {
            return setting.hull(mesh(setting.path(), hull.file, hull.points, new int[0]));
        } else if (setting.dynamic()) {
            throw new RefusedValue(
                    setting.path(),
                    "a TriangleMesh has no inside, so a dynamic body cannot be made of one",
                    "use a ConvexHull of the same file, or several shapes");
        }
        TriangleMesh surface = (TriangleMesh) geometry;
        return setting.surface(mesh(setting.path(), surface.file, surface.points, surface.triangles.clone()));
    }

    private CheckedMesh mesh(String path, @Nullable Asset file, List<Vector3f> points, int[] triangles) {
        if (file != null) {
            return load(path + ".file", file).checked(path + ".file");
        }
        FloatBuffer positions = FloatBuffer.allocate(3 * points.size());
        points.forEach(point -> positions.put(point.x).put(point.y).put(point.z));
        return new CheckedMesh(path + ".points", positions.array(), path + ".triangles", triangles);
    }

    private CollisionMesh load(String path, Asset file) {
        Assets assets = world.findSingleton(Assets.class).orElse(null);
        if (assets == null || !assets.hasLoader(CollisionMesh.class)) {
            throw new RefusedValue(
                    path, "this world cannot read mesh files", "load a project, and install GameplayModule");
        }
        return assets.find(file, CollisionMesh.class)
                .orElseThrow(() -> new RefusedValue(
                        path,
                        "nothing collides with this shape, as " + file.path() + " cannot be read",
                        "name a mesh file"));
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
        } else if (a instanceof ConvexHull first && b instanceof ConvexHull second) {
            return Objects.equals(first.file, second.file) && first.points.equals(second.points);
        } else if (a instanceof TriangleMesh first && b instanceof TriangleMesh second) {
            return Objects.equals(first.file, second.file)
                    && first.points.equals(second.points)
                    && Arrays.equals(first.triangles, second.triangles);
        }
        return a == null && b == null;
    }
}
